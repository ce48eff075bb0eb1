#include "storage/descriptor.hpp"

#include <algorithm>
#include <cerrno>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef _WIN32
#include <io.h>
#else
#include <poll.h>
#endif

namespace pentaglow::storage {
namespace {

// Windows counts the bytes of one call in an int.
constexpr std::size_t largest_transfer = std::size_t{1} << 20;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

int flags_for(Descriptor::Access access) {
    using enum Descriptor::Access;
    return access == Read ? O_RDONLY : access == Write ? O_WRONLY : O_WRONLY | O_CREAT | O_EXCL;
}

#ifdef _WIN32

int open_number(const std::filesystem::path& path, int flags) {
    return _wopen(path.c_str(), flags | O_BINARY | O_NOINHERIT, S_IREAD | S_IWRITE);
}

int sync_number(int number) {
    return _commit(number);
}

#else

// A plain open of a named pipe would wait for ever for its other end.
int open_number(const std::filesystem::path& path, int flags) {
    constexpr int writer_patience_ms = 2000;
    const int number = ::open(path.c_str(), flags | O_CLOEXEC | O_NONBLOCK, 0666);
    if (number < 0) {
        return number;
    }
    if (flags == O_RDONLY) {
        pollfd readable{.fd = number, .events = POLLIN};
        ::poll(&readable, 1, writer_patience_ms);
    }
    ::fcntl(number, F_SETFL, 0);
    return number;
}

int sync_number(int number) {
    return ::fsync(number);
}

#endif

} // namespace

Result<Descriptor, std::error_code> Descriptor::open(const std::filesystem::path& path,
                                                     Access access) {
    const int number = open_number(path, flags_for(access));
    if (number < 0) {
        return tl::unexpected(last_error());
    }
    return Descriptor(number);
}

Descriptor::~Descriptor() {
    if (number_ >= 0) {
        ::close(number_);
    }
}

Result<std::size_t, std::error_code> Descriptor::read(std::span<char> buffer) const {
    for (;;) {
        const auto count =
            ::read(number_, buffer.data(), std::min(buffer.size(), largest_transfer));
        if (count >= 0) {
            return static_cast<std::size_t>(count);
        }
        if (errno != EINTR) {
            return tl::unexpected(last_error());
        }
    }
}

std::error_code Descriptor::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const auto count = ::write(number_, bytes.data(), std::min(bytes.size(), largest_transfer));
        if (count >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno != EINTR) {
            return last_error();
        }
    }
    return {};
}

std::error_code Descriptor::sync() const {
    return sync_number(number_) == 0 ? std::error_code{} : last_error();
}

} // namespace pentaglow::storage
