# Defines tingdong::lean, tingdong::full if this archive has it, and TINGDONG_MODELS_DIR.
get_filename_component(_tingdong_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(TINGDONG_MODELS_DIR "${_tingdong_prefix}/share/tingdong/models")

function(_tingdong_import target library)
  set(path "${_tingdong_prefix}/lib/lib${library}.a")
  if(EXISTS "${path}" AND NOT TARGET ${target})
    add_library(${target} STATIC IMPORTED)
    # --gc-sections leaves the embedded models out of a program that does not open them.
    set_target_properties(${target} PROPERTIES
      IMPORTED_LOCATION "${path}"
      INTERFACE_INCLUDE_DIRECTORIES "${_tingdong_prefix}/include"
      INTERFACE_LINK_LIBRARIES "-Wl,--gc-sections;pthread;dl;m")
  endif()
endfunction()

_tingdong_import(tingdong::lean tingdong-lean)
_tingdong_import(tingdong::full tingdong)
