#include "ouro/explore/pass.hpp"

#include "ouro/runtime/parallel.hpp"

namespace ouro::explore {

std::vector<std::size_t> LayerWork::unfinished() const {
  std::vector<std::size_t> parts;
  for (std::size_t part = 0; part < done_.size(); ++part) {
    if (!done_[part]) parts.push_back(part);
  }
  return parts;
}

void LayerWork::explore(std::span<const std::size_t> parts, std::uint32_t horizon, int threads,
                        const std::function<void(const Tally&)>& after_each) {
  std::mutex mutex;
  for_each_index(threads, parts.size(), [&](int worker, std::size_t i) {
    search_.explore(worker, parts[i], horizon, nullptr, results_[parts[i]]);
    const std::scoped_lock lock(mutex);
    done_[parts[i]] = true;
    after_each(results_[parts[i]].tally);
  });
}

void LayerWork::save(bool with_unfinished, ByteWriter& out) const {
  for (std::size_t part = 0; part < done_.size(); ++part) {
    const bool is_done = done_[part];
    const bool has_result = is_done || (with_unfinished && results_[part].finding);
    out(is_done, has_result);
    if (has_result) out(results_[part]);
    if (is_done) search_.save_fed(part, out);
  }
  if (question_.subject.remote) out(question_.subject.remote->disclosure->notes());
}

void LayerWork::load(ByteReader& in) {
  for (std::size_t part = 0; part < done_.size(); ++part) {
    const bool is_done = in.get<bool>();
    if (in.get<bool>()) in(results_[part]);
    if (is_done) search_.load_fed(part, in);
    if (is_done) done_[part] = true;
  }
  if (question_.subject.remote) question_.subject.remote->disclosure->add(in.get<Disclosure::Notes>());
}

void LayerWork::add_to(Pass& pass) && {
  bool is_new = false;
  for (SliceResult& slice : results_) {
    pass.total.add(slice.tally);
    std::ranges::move(slice.samples, std::back_inserter(pass.samples));
    if (!slice.finding || !slice.finding->outranks(pass.finding)) continue;
    pass.finding = std::move(slice.finding);
    is_new = true;
  }
  if (is_new && pass.plan.keeps_way_back) pass.lead_in = search_.lead_in(pass.finding->history.origin);
}

}  // namespace ouro::explore
