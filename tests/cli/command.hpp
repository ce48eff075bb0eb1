#pragma once

#include "cli/cli.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace pentaglow::cli {

using ::testing::AllOf;
using testing::contents_of;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

using Words = std::vector<std::string>;

/// What one command line did.
struct Ran {
    std::optional<int> status; ///< None if it asked for the window.
    std::optional<Launch> launch;
    std::string out;
    std::string err;

    std::vector<Json> lines() const {
        std::vector<Json> parsed;
        std::istringstream in(out);
        for (std::string line; std::getline(in, line);) {
            parsed.push_back(Json::parse(line));
        }
        return parsed;
    }

    /// The only line.
    Json json() const {
        EXPECT_EQ(status, 0) << err;
        return Json::parse(out);
    }
};

inline Words words_of(const std::string& text) {
    std::istringstream in(text);
    return {std::istream_iterator<std::string>(in), {}};
}

/// Runs `line`, split at its spaces, with each `%` standing for the next of `files`.
inline Ran pentaglow(const std::string& line, const Words& files = {}) {
    Words arguments = words_of(line);
    auto file = files.begin();
    for (std::string& word : arguments) {
        word = word == "%" ? *file++ : word;
    }
    std::ostringstream out;
    std::ostringstream err;
    const std::variant<int, Launch> result = run(arguments, out, err);
    Ran ran{.out = out.str(), .err = err.str()};
    if (const int* status = std::get_if<int>(&result)) {
        ran.status = *status;
    } else {
        ran.launch = std::get<Launch>(result);
    }
    return ran;
}

inline std::string sample(std::string_view path) {
    return PENTAGLOW_SOURCE_DIR "/tests/samples/" + std::string(path);
}

inline void expect_refusal(const Ran& ran, int status, std::string_view message) {
    EXPECT_EQ(ran.status, status) << message;
    EXPECT_THAT(ran.err, AllOf(StartsWith("pentaglow: "), HasSubstr(message)));
    EXPECT_THAT(ran.out, IsEmpty());
}

} // namespace pentaglow::cli
