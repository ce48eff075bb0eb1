#include "storage/file.hpp"
#include "support/faults.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

#include <array>
#include <csignal>
#include <thread>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace pentaglow::storage {
namespace {

namespace fs = std::filesystem;
using ::testing::AnyOf;
using testing::contents_of;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::ExitedWithCode;
using testing::faults_of;

class Files : public ::testing::Test {
protected:
    testing::Scratch scratch;
    std::string name = scratch.path("a.json");
};

// For the child of EXPECT_EXIT, which sees standard error.
[[noreturn]] void exit_with(const std::string& faults) {
    std::fputs(faults.c_str(), stderr);
    _exit(0);
}

// Root may read and write anything.
void give_up_root() {
    constexpr uid_t nobody = 65534;
    if (geteuid() == 0 && setuid(nobody) != 0) {
        _exit(1);
    }
}

TEST_F(Files, EveryByteComesBackUnderANameInAnyScript) {
    const std::string bytes = std::string("a\0\r\n\x1A\xFF", 6) + std::string(3'000'000, 'x');
    ASSERT_TRUE(write_file(scratch.path("партия 一.json"), bytes));
    EXPECT_EQ(read_file(scratch.path("партия 一.json")), bytes);
    EXPECT_THAT(scratch.names(), ElementsAre("партия 一.json"));
}

TEST_F(Files, ReadingNamesWhatIsInTheWay) {
    EXPECT_EQ(faults_of(read_file(name)), name + ": there is no such file");
    EXPECT_THAT(faults_of(read_file(scratch.path())), EndsWith(": is a folder, not a file"));
    EXPECT_EQ(faults_of(read_file("")), "the file name is empty");
    EXPECT_EQ(faults_of(read_file("/dev/zero")), "/dev/zero: is a device, not a file");
}

TEST_F(Files, AnUnreadableFileSaysWhy) {
    fs::permissions(scratch.file("a.json", "{}"), fs::perms::none);
    EXPECT_EXIT((give_up_root(), exit_with(faults_of(read_file(name)))), ExitedWithCode(0),
                "cannot be read: permission denied");
}

TEST_F(Files, TheSizeLimitIsExact) {
    scratch.file("a.json", "12345");
    EXPECT_EQ(read_file(name, 5), "12345");
    EXPECT_EQ(faults_of(read_file(name, 4)), name + ": is larger than the limit of 4 bytes");
}

TEST_F(Files, APipeIsReadToItsEndOrToTheLimit) {
    ASSERT_EQ(mkfifo(name.c_str(), 0600), 0);
    const auto read_with_limit = [&](std::size_t limit) {
        std::thread writer([&] { scratch.file("a.json", "12345"); });
        Result<std::string> text = read_file(name, limit);
        writer.join();
        return text;
    };
    EXPECT_EQ(read_with_limit(5), "12345");
    EXPECT_THAT(faults_of(read_with_limit(4)), EndsWith("is larger than the limit of 4 bytes"));
}

TEST_F(Files, WritingNamesWhatIsInTheWay) {
    fs::create_symlink("loop", scratch.path("loop"));
    for (const auto& [path, reason] :
         {std::pair{scratch.path("no/a"), "cannot be written: its folder does not exist"},
          {scratch.path(), "is a folder, not a file"},
          {scratch.path("loop"), "too many levels of symbolic links"},
          {"", "the file name is empty"}}) {
        EXPECT_THAT(faults_of(write_file(path, "x")), EndsWith(reason));
        EXPECT_THAT(faults_of(check_writable(path)), EndsWith(reason));
    }
    EXPECT_THAT(scratch.names(), ElementsAre("loop"));
}

TEST_F(Files, AWriteThatRunsOutOfRoomLeavesTheOldFileAndNoLitter) {
    scratch.file("a.json", "old");
    const auto write_too_much = [&] {
        const rlimit small{.rlim_cur = 1000, .rlim_max = 1000};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        exit_with(faults_of(write_file(name, std::string(5000, 'x'))));
    };
    EXPECT_EXIT(write_too_much(), ExitedWithCode(0), "cannot be written: file too large");
    EXPECT_EQ(contents_of(name), "old");
    EXPECT_THAT(scratch.names(), ElementsAre("a.json"));
}

TEST_F(Files, AReadOnlyFileIsNotReplaced) {
    fs::permissions(scratch.path(), fs::perms::all);
    fs::permissions(scratch.file("a.json", "old"), fs::perms::owner_read);
    EXPECT_EXIT((give_up_root(), exit_with(faults_of(write_file(name, "new")))), ExitedWithCode(0),
                "cannot be written: permission denied");
    EXPECT_EQ(contents_of(name), "old");
}

TEST_F(Files, AReplacedFileKeepsItsPermissions) {
    const fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(scratch.file("a.json", "a longer text"), owner_only);
    ASSERT_TRUE(write_file(name, "new"));
    EXPECT_EQ(contents_of(name), "new");
    EXPECT_EQ(fs::status(name).permissions(), owner_only);
}

TEST_F(Files, ALinkIsFollowedEvenToAFileNotYetMade) {
    fs::create_symlink("a.json", scratch.path("link"));
    for (const char* text : {"first", "second"}) {
        ASSERT_TRUE(write_file(scratch.path("link"), text));
        EXPECT_EQ(contents_of(name), text);
        EXPECT_TRUE(fs::is_symlink(scratch.path("link")));
    }
}

TEST_F(Files, APipeIsWrittenToAndNeverReplaced) {
    ASSERT_EQ(mkfifo(name.c_str(), 0600), 0);
    EXPECT_FALSE(write_file(name, "nobody listens"));

    const int reader = open(name.c_str(), O_RDONLY | O_NONBLOCK);
    EXPECT_TRUE(write_file(name, "hello"));
    std::array<char, 16> heard{};
    EXPECT_EQ(read(reader, heard.data(), heard.size()), 5);
    close(reader);
    EXPECT_STREQ(heard.data(), "hello");
    EXPECT_TRUE(fs::is_fifo(name));
}

TEST_F(Files, TwoWritersAtOnceLeaveOneWholeFile) {
    const std::string ones(100'000, '1');
    const std::string twos(50'000, '2');
    const auto keep_writing = [&](const std::string& text) {
        for (int i = 0; i < 10; ++i) {
            EXPECT_TRUE(write_file(name, text));
            EXPECT_THAT(contents_of(name), AnyOf(ones, twos));
        }
    };
    std::thread other(keep_writing, ones);
    keep_writing(twos);
    other.join();
    EXPECT_THAT(scratch.names(), ElementsAre("a.json"));
}

TEST_F(Files, CheckingChangesNothing) {
    scratch.file("a.json", "old");
    EXPECT_TRUE(check_writable(name));
    EXPECT_TRUE(check_writable(scratch.path("b.json")));
    EXPECT_EQ(contents_of(name), "old");
    EXPECT_THAT(scratch.names(), ElementsAre("a.json"));
}

TEST_F(Files, OneFileIsKnownUnderAnyOfItsNames) {
    fs::create_symlink("a.json", scratch.path("link"));
    EXPECT_TRUE(same_file(name, scratch.path("./a.json")));
    EXPECT_TRUE(same_file(name, scratch.path("link")));
    EXPECT_FALSE(same_file(name, scratch.path("b.json")));
}

} // namespace
} // namespace pentaglow::storage
