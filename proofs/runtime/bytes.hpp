// Values as bytes, for a checkpoint or another process of the same build. A type that owns memory lists its
// members in a function `fields(T&)`, beside the type or as its friend, which returns a tuple of references.
#pragma once

#include <cstring>
#include <optional>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>

namespace ouro {

template <class T>
concept Flat = std::is_trivially_copyable_v<T>;
template <class T>
concept Sequence = requires(T& items) { items.resize(0); };

class ByteWriter {
 public:
  template <class... Values>
  ByteWriter& operator()(const Values&... values) {
    (write(values), ...);
    return *this;
  }
  std::string bytes;

 private:
  template <class T>
  void write(const T& value) {
    if constexpr (Flat<T>) {
      bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (Sequence<T>) {
      write(value.size());
      if constexpr (Flat<typename T::value_type>) {
        bytes.append(reinterpret_cast<const char*>(value.data()),
                     value.size() * sizeof(typename T::value_type));
      } else {
        for (const auto& item : value) write(item);
      }
    } else if constexpr (requires { value.has_value(); }) {
      write(value.has_value());
      if (value) write(*value);
    } else {
      std::apply(*this, fields(const_cast<T&>(value)));
    }
  }
};

// Contract: the bytes were written from values of the same types.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  template <class... Values>
  void operator()(Values&... values) {
    (read(values), ...);
  }
  template <class T>
  T get() {
    T value{};
    read(value);
    return value;
  }

 private:
  void take(void* to, std::size_t size) {
    if (size > rest_.size()) throw std::logic_error("saved values are read as they were written");
    if (size > 0) std::memcpy(to, rest_.data(), size);
    rest_.remove_prefix(size);
  }

  template <class T>
  void read(T& value) {
    if constexpr (Flat<T>) {
      take(&value, sizeof value);
    } else if constexpr (Sequence<T>) {
      value.resize(get<std::size_t>());
      if constexpr (Flat<typename T::value_type>) {
        take(value.data(), value.size() * sizeof(typename T::value_type));
      } else {
        for (auto& item : value) read(item);
      }
    } else if constexpr (requires { value.has_value(); }) {
      value.reset();
      if (get<bool>()) value = get<typename T::value_type>();
    } else {
      std::apply(*this, fields(value));
    }
  }

  std::string_view rest_;
};

}  // namespace ouro
