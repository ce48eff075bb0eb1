#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <vector>

namespace pentaglow::cli {

/// Does jobs 0 to `count` - 1 on several threads, and hands out their results in that order,
/// whichever ends first.
template <class Value>
class OrderedWork {
public:
    /// A long job should return early once `cancelled` is set: nobody will take its result.
    using Job = std::function<Value(int index, const std::atomic<bool>& cancelled)>;

    OrderedWork(int count, Job job) : job_(std::move(job)), promises_(count) {
        for (std::promise<Value>& promise : promises_) {
            results_.push_back(promise.get_future());
        }
    }
    OrderedWork(const OrderedWork&) = delete;
    OrderedWork& operator=(const OrderedWork&) = delete;
    ~OrderedWork() { cancelled_ = true; }

    void start(int threads) {
        while (std::ssize(workers_) < std::min<std::ptrdiff_t>(threads, std::ssize(promises_))) {
            workers_.push_back(std::async(std::launch::async, [this] { work(); }));
        }
    }

    /// The result of that job, once. Calls `waiting` now and then until it is there, and throws
    /// what the job threw.
    Value take(int index, const std::function<void()>& waiting) {
        while (results_[index].wait_for(std::chrono::milliseconds(50)) !=
               std::future_status::ready) {
            waiting();
        }
        return results_[index].get();
    }

    int finished() const { return finished_; }

private:
    void work() {
        for (int index = next_++; index < std::ssize(promises_) && !cancelled_; index = next_++) {
            std::promise<Value> promise = std::move(promises_[index]);
            try {
                promise.set_value(job_(index, cancelled_));
            } catch (...) {
                promise.set_exception(std::current_exception());
            }
            ++finished_;
        }
    }

    Job job_;
    std::vector<std::promise<Value>> promises_;
    std::vector<std::future<Value>> results_;
    std::atomic<int> next_ = 0;
    std::atomic<int> finished_ = 0;
    std::atomic<bool> cancelled_ = false;
    /// Last, so that it goes first: these futures wait for their threads.
    std::vector<std::future<void>> workers_;
};

} // namespace pentaglow::cli
