# The page's C++. `scripts/web test` runs browser_test.js on the page itself.
find_package(nlohmann_json CONFIG REQUIRED)
blent_add_tests(web blent_page nlohmann_json::nlohmann_json)
