// One request, from its place in the queue to its result.
#pragma once

#include <functional>

#include "ouro/formats/json.hpp"
#include "ouro/lab/queue.hpp"
#include "ouro/lab/request.hpp"

namespace ouro::lab {

// The tab that asked.
struct Listener {
  std::function<void(const Json& event)> tell;
  std::function<bool()> is_there;
};

// Tells of `job` and `command`; of `waiting` and `progress` now and then; and last either of `error`, or of
// `exit` with the `report` and the `page`. Once the listener has gone, kills the job and returns. The job
// gets a share of the allowance's threads.
void run_job(const Request& request, Allowance allowance, Queue& queue, const Queue::Ticket& ticket,
             const Listener& listener);

}  // namespace ouro::lab
