// Bounds the jobs that run and the jobs that wait. They start in the order in which they came.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <list>
#include <memory>
#include <mutex>
#include <string>

namespace ouro::lab {

class Queue {
 public:
  // A place in the queue, from arrival until the job has ended.
  struct Ticket {
    std::string token;  // unguessable, so only the tab that started a job can stop it
    std::atomic<bool> stop_asked = false;
  };

  Queue(std::size_t most_running, std::size_t most_waiting)
      : most_running_(most_running), most_waiting_(most_waiting) {}

  // Null if the queue is full. The place is given up with the last copy, which must not outlive the queue.
  std::shared_ptr<Ticket> join();
  // Waits for the ticket's turn. Returns its place among those that wait, from 1, or 0 once it may run.
  std::size_t await_turn(const Ticket& ticket, std::chrono::milliseconds patience);
  // False if there is no such job.
  bool ask_to_stop(const std::string& token);
  std::size_t running() const;

 private:
  std::size_t most_running_;
  std::size_t most_waiting_;
  mutable std::mutex mutex_;
  std::condition_variable moved_up_;
  std::list<Ticket> tickets_;  // the first `most_running_` may run
};

}  // namespace ouro::lab
