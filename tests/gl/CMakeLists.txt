blent_add_tests(gl blent::blent)
target_compile_definitions(gl_tests PRIVATE BLENT_SANITIZED=$<BOOL:${sanitized}>
  BLENT_PUBLIC_HEADERS="${PROJECT_SOURCE_DIR}/fixedfunc/include/blent")
