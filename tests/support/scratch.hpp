#pragma once

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>
#include <vector>

namespace pentaglow::testing {

inline std::string contents_of(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    return text.str();
}

/// A new folder that goes when the test ends.
class Scratch {
public:
    Scratch() {
        std::random_device random;
        do {
            folder_ = std::filesystem::temp_directory_path() /
                      ("pentaglow-test-" + std::to_string(random()));
        } while (!std::filesystem::create_directory(folder_));
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }

    std::string path(std::string_view name = {}) const { return (folder_ / name).string(); }

    /// Makes a file, and gives its path.
    std::string file(std::string_view name, std::string_view contents) const {
        std::ofstream(path(name), std::ios::binary) << contents;
        return path(name);
    }

    /// What the folder holds, in order.
    std::vector<std::string> names() const {
        std::vector<std::string> found;
        for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
            found.push_back(entry.path().filename().string());
        }
        std::ranges::sort(found);
        return found;
    }

private:
    std::filesystem::path folder_;
};

} // namespace pentaglow::testing
