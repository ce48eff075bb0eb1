#include "window/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>

namespace pentaglow::testing {

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

Process::Process(const std::vector<std::string>& command,
                 const std::vector<std::string>& environment, const std::string& log) {
    // `env` takes what to unset before what to set.
    std::vector<std::string> words{"env"};
    for (const std::string& entry : environment) {
        const bool unsets = entry.find('=') == std::string::npos;
        words.insert(unsets ? words.begin() + 1 : words.end(), unsets ? "--unset=" + entry : entry);
    }
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) {
        arguments[i] = words[i].data();
    }

    id_ = fork();
    if (id_ < 0) {
        throw std::runtime_error("cannot start " + command.front());
    }
    if (id_ == 0) {
        // So that it does not outlive a test that crashes.
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        const int file = open(log.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
        dup2(file, STDOUT_FILENO);
        dup2(file, STDERR_FILENO);
        execvp(arguments[0], arguments.data());
        _exit(127);
    }
}

Process::~Process() {
    ask_to_end();
    if (wait() == -1 && !has_ended()) {
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }
}

void Process::ask_to_end() {
    if (!has_ended()) {
        kill(id_, SIGTERM);
    }
}

int Process::wait() {
    eventually([&] { return has_ended(); });
    return status_.value_or(-1);
}

bool Process::has_ended() {
    if (int status = 0; !status_ && waitpid(id_, &status, WNOHANG) == id_) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }
    return status_.has_value();
}

} // namespace pentaglow::testing
