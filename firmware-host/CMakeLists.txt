# Builds the speaker, the harness and the C tests against an unpacked archive:
#   cmake -S firmware-host -B build -Dtingdong_DIR=/path/to/tingdong-VERSION-TRIPLE/lib/cmake/tingdong
cmake_minimum_required(VERSION 3.5...3.25)
project(tingdong-firmware-host C)

find_package(tingdong REQUIRED)
set(TINGDONG_LIBRARY tingdong::lean CACHE STRING "tingdong::lean or tingdong::full")
set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 11)
add_compile_options(-Wall -Wextra -Werror -pedantic)
link_libraries(${TINGDONG_LIBRARY})

file(GLOB harness_sources harness/*.c)
add_executable(tingdong-harness ${harness_sources} host.c)
add_executable(tingdong-speaker speaker.c host.c)

option(TINGDONG_TESTS "Build the C tests, which need the shipped models and Valgrind" OFF)
if(TINGDONG_TESTS)
  enable_language(CXX)
  enable_testing()
  find_program(VALGRIND valgrind)
  if(NOT VALGRIND)
    message(FATAL_ERROR "valgrind is missing; install it with `apt-get install valgrind`")
  endif()
  set(checked ${VALGRIND} --quiet --error-exitcode=1 --leak-check=full)
  set(model ${TINGDONG_MODELS_DIR}/en.tdm)

  add_executable(arguments tests/arguments.c)
  add_executable(endurance tests/endurance.c harness/measure.c)
  add_executable(header tests/header.cpp)
  add_test(NAME header COMMAND header)
  add_test(NAME arguments COMMAND ${checked} $<TARGET_FILE:arguments> ${model})
  add_test(NAME threads COMMAND ${checked} $<TARGET_FILE:endurance> ${model} 200 8)
  add_test(NAME flat-memory COMMAND endurance ${model} 10000 200 1024)
  add_test(NAME programs
           COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/tests/programs.sh $<TARGET_FILE:tingdong-speaker>
                   $<TARGET_FILE:tingdong-harness> ${TINGDONG_MODELS_DIR})
endif()
