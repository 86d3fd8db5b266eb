#include "ouro/explore/sharing.hpp"

#include <chrono>

#include "ouro/spec/rule_fields.hpp"

namespace ouro::explore {
namespace {

// How a rank's share ended. Where they differ, the last of these counts.
enum class Ending : std::uint8_t { done, stopped, bot_failed, bad_input, unsuited, bug };

struct Status {
  Ending ending = Ending::done;
  std::string message{};
  double seconds = 0;
};
auto fields(Status& status) { return std::tie(status.ending, status.message, status.seconds); }

Status attempt(const std::function<void()>& work) {
  const auto began = std::chrono::steady_clock::now();
  try {
    work();
  } catch (const Unsuited&) {
    return {Ending::unsuited};
  } catch (const Stopped& stop) {
    return {Ending::stopped, stop.what()};
  } catch (const std::bad_alloc&) {
    return {Ending::stopped, why_memory_ran_out()};
  } catch (const BotFailure& failure) {
    return {Ending::bot_failed, failure.what()};
  } catch (const std::runtime_error& error) {
    return {Ending::bad_input, error.what()};
  } catch (const std::exception& bug) {
    return {Ending::bug, bug.what()};
  }
  return {Ending::done, "", std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count()};
}

void rethrow(const Status& status) {
  switch (status.ending) {
    case Ending::done: return;
    case Ending::stopped: throw Stopped(status.message);
    case Ending::bot_failed: throw BotFailure(status.message);
    case Ending::bad_input: throw InputError(status.message);
    case Ending::unsuited: throw Unsuited{};
    case Ending::bug: throw std::logic_error(status.message);
  }
}

// Dealt to and fro, since the cost of a slice changes steadily along a row.
std::vector<std::size_t> share_of(const Crew& crew, const std::vector<std::size_t>& parts) {
  const auto ranks = static_cast<std::size_t>(crew.size());
  std::vector<std::size_t> share;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (std::cmp_equal(i / ranks % 2 == 0 ? i % ranks : ranks - 1 - i % ranks, crew.rank()))
      share.push_back(parts[i]);
  }
  return share;
}

// A rank other than the leader, during one pass.
struct Hand {
  Hand(const Assignment& assignment, Question posed, Limits limits)
      : serial(assignment.serial),
        question(std::move(posed)),
        watchdog(std::move(limits)),
        search(make_search(assignment.method, {assignment.plan, question, watchdog, memories},
                           {watchdog.limits().thread_count(), assignment.parts})) {}

  std::uint64_t serial;
  Question question;
  Watchdog watchdog;
  MemoryStore memories;
  std::unique_ptr<Search> search;
};

}  // namespace

void share_layer(Sharing& sharing, const Assignment& assignment, const Rules& rules, const Search& search,
                 LayerWork& work, const std::function<void(std::span<const std::size_t>)>& own_share) {
  const std::vector<std::size_t> parts = work.unfinished();
  ByteWriter job;
  job(sharing.question, assignment, parts);
  for (const RuleField& field : rule_fields()) job(field.get(rules));
  search.save_layers(false, job);
  sharing.crew.broadcast(job.bytes);
  sharing.bytes_sent += job.bytes.size();

  Status worst = attempt([&] { own_share(share_of(sharing.crew, parts)); });
  double slowest = worst.seconds;
  sharing.busy_seconds += worst.seconds;
  for (const std::string& reply : sharing.crew.gather("")) {
    sharing.bytes_received += reply.size();
    ByteReader in(reply);
    const auto status = in.get<Status>();
    if (in.get<bool>()) work.load(in);
    if (status.ending > worst.ending) worst = status;
    slowest = std::max(slowest, status.seconds);
    sharing.busy_seconds += status.seconds;
  }
  sharing.slowest_seconds += slowest;
  rethrow(worst);
  require(work.unfinished().empty(), "every part of a layer is explored");
}

}  // namespace ouro::explore

void ouro::lend_a_hand(const Sharing& sharing, const std::function<Question(const Rules&)>& pose,
                       Limits limits) {
  using namespace explore;
  limits.progress = nullptr;
  std::optional<Hand> hand;
  while (true) {
    std::string job;
    sharing.crew.broadcast(job);
    if (job.empty()) return;
    ByteReader in(job);
    std::optional<LayerWork> work;
    const Status status = attempt([&] {
      if (in.get<std::string>() != sharing.question)
        throw InputError("the ranks were not given the same command, files and build of ouro");
      const auto assignment = in.get<Assignment>();
      const auto parts = in.get<std::vector<std::size_t>>();
      Rules rules;
      for (const RuleField& field : rule_fields()) field.set(rules, in.get<std::string>());
      limits.seconds = assignment.seconds;
      if (!hand || hand->serial != assignment.serial) hand.emplace(assignment, pose(rules), limits);
      hand->search->load_layers(in);
      work.emplace(*hand->search, hand->question);
      work->explore(share_of(sharing.crew, parts), assignment.horizon, limits.thread_count(),
                    [](const Tally&) {});
    });
    ByteWriter reply;
    const Status saving = attempt([&] {
      reply(status, work.has_value());
      if (work) work->save(true, reply);
    });
    if (saving.ending != Ending::done) {
      work.reset();
      reply.bytes.clear();
      reply(saving, false);
    }
    sharing.crew.gather(reply.bytes);
  }
}
