#include "app/cli/command_line.h"
#include "ui/shell/run_editor.h"

int main(int argc, char** argv)
{
    if (sightline::cli::isCommandLine(argc, argv))
        return sightline::cli::runCommandLine(argc, argv);
    return sightline::ui::runEditor(argc, argv);
}
