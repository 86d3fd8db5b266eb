// Runs every `$ command` in a console block of the README and the manual, a page at a time and in order.
// Each line shown below it must be in its output, in order, where " ..." stands for the rest of a line.
#include <gtest/gtest.h>

#include <fstream>
#include <regex>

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

TEST_P(Manual, LinksToFilesThatExist) {
  const fs::path page = source_folder() / GetParam();
  std::ifstream file(page);
  const std::regex link(R"(\]\(([^):#]+)[)#])");
  for (std::string line; std::getline(file, line);) {
    for (auto match = std::sregex_iterator(line.begin(), line.end(), link); match != std::sregex_iterator();
         ++match) {
      EXPECT_TRUE(fs::exists(page.parent_path() / match->str(1))) << match->str(1);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, Manual, testing::ValuesIn(manual_pages()), [](const auto& page) {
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
