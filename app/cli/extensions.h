#pragma once

#include "app/cli/command.h"
#include "ui/script/script_rows.h"

namespace sightline::cli {

inline const Option extensionsOption{"extensions", "FOLDER",
                                     "Load the scripts in FOLDER, or that one script. Without this, none runs."};

/// The scripts that `--extensions` names. Their formats and checks are in the tables for as long as this lives.
class CommandScripts {
public:
    /// Gives null if there is no such option, unless a session is wanted anyway. A script that fails to load is
    /// reported, and the others go on.
    [[nodiscard]] static Result<std::unique_ptr<CommandScripts>> load(const Invocation& call,
                                                                      bool isWantedAnyway = false);

    /// What scripts log goes to standard output, unless that is for the command's own answer.
    explicit CommandScripts(bool logsToOutput);

    std::size_t failedToLoad = 0;
    script::WindowlessHost host;
    script::Session session{host};
    std::optional<script::ScriptRows> rows;
};

} // namespace sightline::cli
