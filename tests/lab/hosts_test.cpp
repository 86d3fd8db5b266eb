#include "ouro/lab/hosts.hpp"

#include <gtest/gtest.h>

namespace ouro::lab {

TEST(Hosts, OnLoopbackOnlyLoopbackIsAdmitted) {
  const Hosts hosts("127.0.0.1", "desk");
  EXPECT_TRUE(hosts.is_loopback_only());
  for (const char* host : {"localhost", "LOCALHOST:8420", "127.0.0.1:1", "[::1]:8420"})
    EXPECT_TRUE(hosts.admits(host)) << host;
  for (const char* host :
       {"", "desk", "192.0.2.1", "[2001:db8::1]", "localhost.example", "a@localhost", "localhost:1/"})
    EXPECT_FALSE(hosts.admits(host)) << host;
}

TEST(Hosts, ForAClassAddressesAndTheMachinesOwnNamesAreAdmitted) {
  const Hosts hosts("lab.example", "desk");
  EXPECT_FALSE(hosts.is_loopback_only());
  for (const char* host : {"lab.example:8420", "desk", "desk.local:8420", "192.0.2.1:8420", "[2001:db8::1]"})
    EXPECT_TRUE(hosts.admits(host)) << host;
  for (const char* host : {"site.example", "desk.example", "192.0.2.1.example"})
    EXPECT_FALSE(hosts.admits(host)) << host;
}

}  // namespace ouro::lab
