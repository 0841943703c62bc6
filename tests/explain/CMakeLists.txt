find_package(nlohmann_json CONFIG REQUIRED)
blent_add_tests(explain
  blent_explain blent_figures blent_image blent_test_support nlohmann_json::nlohmann_json)
add_dependencies(explain_tests blent_cli)
target_compile_definitions(explain_tests PRIVATE
  BLENT_COMMAND="$<TARGET_FILE:blent_cli>" BLENT_DOCS="${PROJECT_SOURCE_DIR}/docs")
