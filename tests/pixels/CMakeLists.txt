blent_add_tests(pixels blent)
