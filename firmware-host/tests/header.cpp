// The header as C++: it compiles, its initialisers work, and its functions link.
#include "check.h"

int main() {
    tingdong_open_options open_options = TINGDONG_OPEN_OPTIONS_INIT;
    tingdong_parse_options parse_options = TINGDONG_PARSE_OPTIONS_INIT;
    tingdong_model *model = nullptr;
    CHECK(parse_options.size == sizeof parse_options);
    GIVES(NOT_EMBEDDED, tingdong_model_open_embedded("xx", &open_options, &model));
}
