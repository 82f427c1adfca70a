#include "app/cli/command_line.h"
#include "app/cli/output.h"
#include "app/editor/last_words.h"
#include "core/platform/files.h"
#include "ui/shell/run_editor.h"

int main(int argc, char** argv)
{
    sightline::cli::takeOverOutput();
    sightline::explainFatalErrors();
    sightline::allowManyOpenFiles();
    if (sightline::cli::isCommandLine(argc, argv))
        return sightline::cli::runCommandLine(argc, argv);
    return sightline::ui::runEditor(argc, argv);
}
