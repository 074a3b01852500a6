find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND "${Python_EXECUTABLE}" -m pybind11 --cmakedir
  OUTPUT_VARIABLE pybind11_hint OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(pybind11 CONFIG REQUIRED HINTS "${pybind11_hint}")

pybind11_add_module(_core NO_EXTRAS module.cpp)
target_link_libraries(_core PRIVATE seqkern_core)

install(TARGETS _core DESTINATION seqkern COMPONENT python EXCLUDE_FROM_ALL)
install(DIRECTORY seqkern DESTINATION . COMPONENT python EXCLUDE_FROM_ALL PATTERN __pycache__ EXCLUDE)
if(SKBUILD)
  install(TARGETS seqkern_cli DESTINATION "${SKBUILD_SCRIPTS_DIR}" COMPONENT python EXCLUDE_FROM_ALL)
endif()
