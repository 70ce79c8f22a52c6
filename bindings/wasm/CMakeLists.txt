# The engine of the web page. `make web` builds it; see docs/web.md.
add_executable(sendmore_wasm entry.cpp)
target_link_libraries(sendmore_wasm PRIVATE sendmore sendmore_internal sendmore_light)
set_target_properties(sendmore_wasm PROPERTIES
  OUTPUT_NAME sendmore
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/web/generated
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/post.js)
target_link_options(sendmore_wasm PRIVATE
  -Oz -Wno-version-check -sMALLOC=emmalloc
  --profiling-funcs -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=30
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
  -sEXPORTED_FUNCTIONS=_sendmore_answer,_free -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8
  --js-library=${CMAKE_CURRENT_SOURCE_DIR}/post.js)

# In the order of their names, the instances of a template lie together and compress far better.
find_program(WASM_OPT wasm-opt HINTS $ENV{EM_BINARYEN_ROOT}/bin REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(module ${PROJECT_SOURCE_DIR}/web/generated/sendmore.wasm)
add_custom_command(TARGET sendmore_wasm POST_BUILD
  COMMAND ${WASM_OPT} ${module} -o ${module} --reorder-functions-by-name --strip-debug
    --enable-simd --enable-exception-handling --enable-bulk-memory --enable-sign-ext
    --enable-nontrapping-float-to-int --enable-mutable-globals --enable-reference-types
    --enable-multivalue)

# The page has to load quickly, so only the inner loops of the searches are compiled for speed.
file(GLOB_RECURSE searches ${PROJECT_SOURCE_DIR}/src/solving/kernels/*.cpp)
set(set_up ${searches})
list(FILTER set_up INCLUDE REGEX "/(plan|sample|build|coset|compiler|assembler|pass_rates|working)\\.cpp$")
list(FILTER searches INCLUDE REGEX "/(carries|subsets|shortlist|sieve|sweep)\\.cpp$")
set_source_files_properties(${set_up} TARGET_DIRECTORY sendmore PROPERTIES COMPILE_OPTIONS -Oz)
set_source_files_properties(${searches} TARGET_DIRECTORY sendmore PROPERTIES COMPILE_OPTIONS -O3)
target_compile_options(sendmore_searching PRIVATE -Oz)
