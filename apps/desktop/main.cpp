#include "cli/cli.hpp"
#include "client/app.hpp"

#include <iostream>

namespace {

using pentaglow::client::App;
using pentaglow::client::StartFailure;

int report(const pentaglow::Faults& faults) {
    if (!faults.empty()) {
        std::cerr << "pentaglow: " << to_string(faults) << '\n';
    }
    return faults.empty() ? 0 : 1;
}

int report(const StartFailure& failure, bool wanted_screenshot) {
    report(failure.faults);
    if (failure.lacks_display) {
        std::cerr << "\nThese need neither a display nor OpenGL:\n"
                     "  ./play sim pentagon --bots 8\n"
                     "  ./play sim breakout --runs 10\n"
                     "  ./play sim survivors --record run.json\n"
                     "  ./play replay run.json --verify\n";
        if (!wanted_screenshot && pentaglow::client::can_draw_unseen()) {
            std::cerr << "And this draws a picture here, with no window:\n"
                         "  ./play survivors --screenshot shot.png --at 120\n";
        }
    }
    return 1;
}

int show(pentaglow::Launch launch) {
    if (launch.screenshot) {
        const auto taken = pentaglow::client::take_screenshot(std::move(launch));
        return taken ? 0 : report(taken.error(), true);
    }
    auto app = App::open(std::move(launch));
    if (!app) {
        return report(app.error(), false);
    }
    while (app->frame()) {
        app->rest();
    }
    return report(app->faults());
}

} // namespace

int main(int argc, char** argv) try {
    auto outcome =
        pentaglow::cli::run({argv + std::min(argc, 1), argv + argc}, std::cout, std::cerr);
    const int* status = std::get_if<int>(&outcome);
    return status != nullptr ? *status : show(std::get<pentaglow::Launch>(std::move(outcome)));
} catch (const std::exception& error) {
    std::cerr << "pentaglow: " << error.what() << '\n';
    return 1;
}
