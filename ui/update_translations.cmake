# Brings the .ts files in FOLDER up to date with the sources, using the program LUPDATE. The target `translations` runs
# this on resources/translations, and a test runs it on a copy.

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)

# Without an include path, lupdate takes the context from the call as it is written: `Tr` or `Words`. With one it does
# so only in some functions. The aliases are those of core/base/words.h.
function(run_lupdate)
    execute_process(
        COMMAND ${LUPDATE} -silent -locations none -no-obsolete -extensions cpp,h
                -disable-heuristic sametext -disable-heuristic similartext
                -tr-function-alias tr+=trCount,QT_TR_NOOP+=trLater ${ARGN}
        RESULT_VARIABLE failed ERROR_VARIABLE complaints)
    # It cannot always tell which class a function is in, and here it need not.
    string(REGEX REPLACE "[^\n]*(unknown namespace|undeclared qualified class)[^\n]*\n" "" complaints "${complaints}")
    if(failed)
        message(FATAL_ERROR "lupdate failed (${failed}): ${complaints}")
    elseif(complaints)
        message(WARNING "${complaints}")
    endif()
endfunction()

# English needs only the plurals of `ui`: `core` has its own.
set(english ${FOLDER}/sightline_en.ts)
run_lupdate(-pluralonly ${root}/ui -ts ${english})

file(GLOB others ${FOLDER}/*.ts)
list(REMOVE_ITEM others ${english})
run_lupdate(${root}/core ${root}/ui -ts ${others})
