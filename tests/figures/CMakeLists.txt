blent_add_tests(figures blent_figures blent::testing)
