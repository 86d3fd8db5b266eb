// ouro as others get it: installed, as a .deb, and as a library.
#include <gmock/gmock.h>

#include "ouro/support/shell.hpp"

namespace ouro::test {
using testing::HasSubstr;
using testing::Not;

namespace {

std::string in_quotes(const std::filesystem::path& path) { return "'" + path.string() + "'"; }

// The example must need neither Z3 nor the libraries of our own tests.
Ran build_and_run_example(const Shell& shell, const std::string& options) {
  return shell.run(
      "cmake -S docs/library -B user -G Ninja -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON "
      "-DCMAKE_DISABLE_FIND_PACKAGE_rapidcheck=ON "
      "-DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON " +
      options + " && cmake --build user && user/player_test && ldd user/player_test");
}

}  // namespace

TEST(Package, TheDebHoldsAWorkingCommandAndNamesItsDependencies) {
  const Shell shell;
  const Ran packed = shell.run("cpack --config " + in_quotes(build_folder() / "CPackConfig.cmake") +
                               " -B . && dpkg-deb -x ouro_*.deb root && dpkg-deb -f ouro_*.deb Depends");
  ASSERT_EQ(packed.exit_code, 0) << packed.out << packed.err;
  EXPECT_THAT(packed.out, testing::AllOf(HasSubstr("libz3-4"), HasSubstr("libfmt9"), HasSubstr("libstdc++6"),
                                         HasSubstr("libcpp-httplib")));
  EXPECT_EQ(shell.run("root/usr/bin/ouro check --player shortcut --board 6x6 --tail solid --html page.html")
                .exit_code,
            1);
  EXPECT_THAT(shell.read("page.html"), HasSubstr("class BoardView"));
  EXPECT_EQ(shell
                .run("root/usr/bin/ouro check --board 4x4 --stateless --bot 'python3 "
                     "root/usr/share/doc/ouro/bots/wrap.py'")
                .exit_code,
            0);
  for (const char* bot : {"python no_margin.py:move --tail solid", "node laps.js:Laps"}) {
    const std::string check = "cd root/usr/share/doc/ouro/bots && ../../../../bin/ouro check --board 4x4 --";
    EXPECT_THAT(shell.run(check + bot).out, testing::StartsWith("refuted")) << bot;
  }
  EXPECT_THAT(
      shell.run("coproc root/usr/bin/ouro lab --port 0 --no-browser; head -n 1 <&${COPROC[0]}; kill $!; wait")
          .out,
      testing::StartsWith("The lab is at"));
}

TEST(Package, FindPackageFindsAnInstalledLibrary) {
  const Shell shell;
  ASSERT_EQ(shell.run("cmake --install " + in_quotes(build_folder()) + " --prefix prefix").exit_code, 0);
  const Ran ran = build_and_run_example(shell, "-DCMAKE_PREFIX_PATH=$PWD/prefix");
  EXPECT_EQ(ran.exit_code, 0) << ran.out << ran.err;
  EXPECT_THAT(ran.out, testing::AllOf(HasSubstr("PASSED  ] 1 test"), Not(HasSubstr("libz3"))));
}

TEST(Package, FetchContentBuildsTheLibraryFromAClone) {
  const Shell shell;
  ASSERT_EQ(
      shell
          .run("git init -q -b main clone && cp -r " + in_quotes(source_folder()) +
               "/{CMakeLists.txt,core,spec,proofs} clone && cd clone && "
               "git add . && git -c user.name=test -c user.email=test@example.invalid commit -qm Sources")
          .exit_code,
      0);
  const Ran ran = build_and_run_example(shell, "-DOURO_GIT=$PWD/clone");
  EXPECT_EQ(ran.exit_code, 0) << ran.out << ran.err;
  EXPECT_THAT(ran.out, testing::AllOf(HasSubstr("libouro_explore.a"), HasSubstr("PASSED  ] 1 test"),
                                      Not(HasSubstr("libz3"))));
}

}  // namespace ouro::test
