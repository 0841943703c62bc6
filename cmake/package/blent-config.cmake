# Defines blent::blent and blent::blent_static, and blent::testing if the tools were installed.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/blent-targets.cmake")

if(TARGET blent::testing)
  set_property(TARGET blent::testing PROPERTY INTERFACE_COMPILE_DEFINITIONS
    BLENT_GOLDEN_DIR="${CMAKE_SOURCE_DIR}/golden_images"
    BLENT_FAILURE_DIR="${CMAKE_BINARY_DIR}/golden_failures")
endif()
