find_package(X11 REQUIRED)
blent_add_tests(viewer blent_viewer_session blent_test_support X11::X11)
add_dependencies(viewer_tests blent_cli blent_viewer)
target_compile_definitions(viewer_tests PRIVATE BLENT_COMMAND="$<TARGET_FILE:blent_cli>"
  BLENT_FIGURE_GOLDENS="${PROJECT_SOURCE_DIR}/golden_images/figures")
