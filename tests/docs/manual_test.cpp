// Runs every `$ command` in a console block of the README and the manual, a page at a time and in order.
// Each line shown below it must be in its output, in order, where " ..." stands for the rest of a line.
#include <gtest/gtest.h>

#include <fstream>
#include <regex>
#include <set>

#include "ouro/support/shell.hpp"

namespace ouro::test {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> manual_pages() {
  std::vector<std::string> pages{"README.md"};
  for (const fs::path& path : fs::recursive_directory_iterator(source_folder() / "docs")) {
    if (path.extension() == ".md") pages.push_back(path.lexically_relative(source_folder()));
  }
  std::ranges::sort(pages);
  return pages;
}

struct Example {
  std::string command;
  std::vector<std::string> shown{};
};

std::vector<Example> examples_of(const fs::path& page) {
  std::vector<Example> examples;
  std::ifstream file(page);
  bool in_console = false;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("```")) {
      in_console = line == "```console";
    } else if (in_console && line.starts_with("$ ")) {
      examples.push_back({line.substr(2)});
    } else if (in_console && !line.empty() && line != "...") {
      examples.back().shown.push_back(line);
    }
  }
  return examples;
}

std::vector<std::string> pages_with_examples() {
  std::vector<std::string> pages = manual_pages();
  std::erase_if(pages, [](const std::string& page) {
    const bool is_lesson = page.find("course/") != std::string::npos && !page.ends_with("README.md");
    return !is_lesson && examples_of(source_folder() / page).empty();
  });
  return pages;
}

// As a link names them.
std::set<std::string> headings_of(const fs::path& page) {
  std::set<std::string> headings;
  std::ifstream file(page);
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with('#')) continue;
    std::ranges::transform(line, line.begin(), [](unsigned char letter) { return std::tolower(letter); });
    headings.insert(std::regex_replace(std::regex_replace(line, std::regex("^#+ |[^a-z0-9 -]"), ""),
                                       std::regex(" "), "-"));
  }
  return headings;
}

int exit_code_for(const Example& example) {
  const std::string first = example.shown.empty() ? "" : example.shown.front();
  if (first.starts_with("refuted") || first.starts_with("illegal") || first.starts_with("unexplained"))
    return 1;
  if (first.starts_with("ouro:")) return 2;
  return first.starts_with("unknown") ? 3 : 0;
}

}  // namespace

class Manual : public testing::TestWithParam<std::string> {};

TEST_P(Manual, ShowsWhatTheCommandsDo) {
  const Shell shell;
  fs::create_symlink(build_folder() / "ouro", shell.folder() / "run");
  const std::vector<Example> examples = examples_of(source_folder() / GetParam());
  if (GetParam().find("course/") != std::string::npos && !GetParam().ends_with("README.md")) {
    EXPECT_GE(examples.size(), 3U);
  }
  for (const Example& example : examples) {
    const Ran ran = shell.run(example.command);
    const std::string output = '\n' + ran.out + ran.err;
    SCOPED_TRACE(example.command + output);
    EXPECT_EQ(ran.exit_code, exit_code_for(example));
    std::size_t at = 0;
    for (const std::string& line : example.shown) {
      at = output.find('\n' + (line.ends_with(" ...") ? line.substr(0, line.size() - 4) : line + '\n'), at);
      ASSERT_NE(at++, std::string::npos) << "missing: " << line;
    }
  }
}

TEST(Links, LeadSomewhereAndReachEveryPage) {
  const std::regex link(R"(\]\(([^):#]*)(?:#([^)]+))?\))");
  std::set<fs::path> reached{source_folder() / "README.md"};
  for (const std::string& name : manual_pages()) {
    const fs::path page = source_folder() / name;
    std::ifstream file(page);
    for (std::string line; std::getline(file, line);) {
      for (auto match = std::sregex_iterator(line.begin(), line.end(), link); match != std::sregex_iterator();
           ++match) {
        const fs::path target =
            match->length(1) == 0 ? page : (page.parent_path() / match->str(1)).lexically_normal();
        EXPECT_TRUE(fs::exists(target) &&
                    (match->length(2) == 0 || headings_of(target).contains(match->str(2))))
            << name << ": " << match->str();
        if (target != page) reached.insert(target);
      }
    }
  }
  for (const std::string& name : manual_pages())
    EXPECT_TRUE(reached.contains(source_folder() / name)) << name;
}

INSTANTIATE_TEST_SUITE_P(, Manual, testing::ValuesIn(pages_with_examples()), [](const auto& page) {
  return std::regex_replace(page.param, std::regex("[^A-Za-z0-9]"), "_");
});

TEST(Readme, OpensWithTheStripThatOuroDraws) {
  EXPECT_EQ(
      Shell()
          .run("ouro check --player shortcut --board 6x6 --tail solid --svg - | cmp - docs/eight-moves.svg")
          .exit_code,
      0);
}

}  // namespace ouro::test
