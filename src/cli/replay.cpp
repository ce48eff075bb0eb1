#include "cli/commands.hpp"
#include "cli/report/report.hpp"
#include "storage/playback.hpp"

#include <fmt/core.h>

namespace pentaglow::cli {
namespace {

template <Game G>
Result<storage::Playback<G>> open_playback(const InputFile& file, Console& console) {
    auto playback = storage::read_replay(file.text).and_then(storage::Playback<G>::open);
    if (playback && playback->has_earlier_rules()) {
        console.note(
            fmt::format("this replay is from {} rules {}, and these are rules {}: play may "
                        "differ between its keyframes, and its hashes cannot be checked",
                        G::name, playback->replay().rules, G::rules_version));
    }
    return playback;
}

template <Game G>
Result<std::string> verify_as(const InputFile& file, bool json, Console& console) {
    Result<storage::Playback<G>> playback = open_playback<G>(file, console);
    if (!playback) {
        return tl::unexpected(playback.error());
    }
    Report<G> report(playback->world());
    const Result<void> same = storage::verify(*playback, [&](const typename G::Events& events) {
        report.watch(playback->world(), events);
        if (console.progress_is_due()) {
            console.show_progress(
                fmt::format("verifying: {}%", 100LL * playback->position() / playback->length()));
        }
    });
    if (!same) {
        return tl::unexpected(same.error());
    }
    report.finish(playback->world());
    report.verified = !playback->has_earlier_rules();
    return json ? report.json_line() : report.text_line();
}

} // namespace

Result<std::string> verify_replay(const InputFile& file, bool json, Console& console) {
    return file.game.and_then([&](GameKind game) {
        return with_rules(game, [&]<Game G>(G) { return verify_as<G>(file, json, console); });
    });
}

Checked<> run_verify(const Request& request, Console& console) {
    return open_input(request.file, FileKind::Replay)
        .and_then([&](const InputFile& file) {
            return from_file(file, verify_replay(file, request.json, console));
        })
        .map([&](const std::string& line) { console.print(line); });
}

Checked<OpenedReplay> open_replay(const std::string& name, Console& console) {
    return open_input(name, FileKind::Replay).and_then([&](const InputFile& file) {
        return from_file(file, file.game.and_then([&](GameKind game) {
            return with_rules(game, [&]<Game G>(G) {
                return open_playback<G>(file, console).map([&](const auto& playback) {
                    return OpenedReplay{game, playback.replay()};
                });
            });
        }));
    });
}

} // namespace pentaglow::cli
