// The grammar of expressions, with C's precedence.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>
#include <tao/pegtl.hpp>

#include "ouro/core/contract.hpp"
#include "ouro/spec/expression/expression.hpp"
#include "ouro/spec/nearest.hpp"

namespace ouro {
namespace grammar {
namespace {
using namespace tao::pegtl;

std::size_t parts_of(const Expression& expression) {
  std::size_t parts = 1;
  for (const Expression& operand : expression.operands) parts += parts_of(operand);
  return parts;
}

// The operands built so far, each with the place where its text begins.
struct Stack {
  std::string_view source;
  Expression::Role role;
  std::vector<Expression> operands{};
  std::vector<const char*> starts{};
  std::map<std::string_view, Expression> defined{};
  std::set<std::string_view> unused{};
  std::size_t written_out = 0;

  [[noreturn]] void fail(const char* at, std::string_view problem) const {
    const auto column = static_cast<std::size_t>(at - source.data());
    throw InputError(
        fmt::format("column {}: {}\n  {}\n  {:>{}}", column + 1, problem, source, '^', column + 1));
  }

  // Replaces the top `arity` operands by `node`, whose text runs to `end`.
  void reduce(Expression node, std::size_t arity, const char* begin, const char* end) {
    const std::size_t first = operands.size() - arity;
    if (arity > 0) begin = std::min(begin, starts[first]);
    std::move(operands.begin() + static_cast<std::ptrdiff_t>(first), operands.end(),
              std::back_inserter(node.operands));
    operands.resize(first);
    starts.resize(first);
    node.text = std::string(begin, end);
    node.text.erase(node.text.find_last_not_of(' ') + 1);
    operands.push_back(std::move(node));
    starts.push_back(begin);
  }
};

template <class Rule>
struct Token : seq<Rule, star<space>> {};
template <char... Letters>
struct Sign : Token<string<Letters...>> {};

enum class Want : std::uint8_t { value, closing, opening, comma, colon, semicolon, end };
template <Want What>
struct Missing : success {};
template <class Rule, Want What>
struct Expect : sor<Rule, Missing<What>> {};

template <Operation Made, std::size_t Arity, class... Rules>
struct Node : seq<Rules...> {};
template <Operation Made, class Operand, char... Letters>
struct Infix : Node<Made, 2, Sign<Letters...>, Operand> {};

struct Conditional;
struct Unary;
struct Number : plus<digit> {};
struct Name : identifier {};
struct Group : seq<Sign<'('>, Conditional, Expect<Sign<')'>, Want::closing>> {};
template <Operation Made, char... Letters>
struct Call : Node<Made, 2, Token<keyword<Letters...>>, Expect<Sign<'('>, Want::opening>, Conditional,
                   Expect<Sign<','>, Want::comma>, Conditional, star<Infix<Made, Conditional, ','>>,
                   Expect<Sign<')'>, Want::closing>> {};
struct Unary
    : sor<Node<Operation::negate, 1, Sign<'-'>, Unary>, Node<Operation::logical_not, 1, Sign<'!'>, Unary>,
          seq<Sign<'+'>, Unary>, Group, Call<Operation::min, 'm', 'i', 'n'>,
          Call<Operation::max, 'm', 'a', 'x'>, Token<Number>, Token<Name>, Missing<Want::value>> {};
struct Product
    : seq<Unary, star<sor<Infix<Operation::multiply, Unary, '*'>, Infix<Operation::divide, Unary, '/'>,
                          Infix<Operation::remainder, Unary, '%'>>>> {};
struct Sum
    : seq<Product, star<sor<Infix<Operation::add, Product, '+'>, Infix<Operation::subtract, Product, '-'>>>> {
};
struct Order
    : seq<Sum,
          star<sor<Infix<Operation::less_equal, Sum, '<', '='>, Infix<Operation::less, Sum, '<'>,
                   Infix<Operation::greater_equal, Sum, '>', '='>, Infix<Operation::greater, Sum, '>'>>>> {};
struct Equality
    : seq<Order,
          star<sor<Infix<Operation::equal, Order, '=', '='>, Infix<Operation::not_equal, Order, '!', '='>>>> {
};
struct Both : seq<Equality, star<Infix<Operation::logical_and, Equality, '&', '&'>>> {};
struct Either : seq<Both, star<Infix<Operation::logical_or, Both, '|', '|'>>> {};
struct Conditional : seq<Either, opt<Node<Operation::conditional, 3, Sign<'?'>, Conditional,
                                          Expect<Sign<':'>, Want::colon>, Conditional>>> {};
struct NewName : identifier {};
struct Definition : seq<at<Token<identifier>, one<'='>, not_at<one<'='>>>, Token<NewName>, Sign<'='>,
                        Conditional, Expect<Sign<';'>, Want::semicolon>> {};
struct Whole : seq<star<space>, star<Definition>, Conditional, Expect<eof, Want::end>> {};

template <class Rule>
struct Action {};

template <Want What>
struct Action<Missing<What>> {
  static void apply(const auto& in, const Stack& stack) {
    constexpr std::array kWanted{"a number, a name or '('",
                                 "')'",
                                 "'('",
                                 "','",
                                 "':'",
                                 "';'",
                                 "an operator (+ - * / % < <= > >= == != && || ?:) or the end"};
    stack.fail(in.begin(), fmt::format("expected {}", kWanted[static_cast<int>(What)]));
  }
};

template <Operation Made, std::size_t Arity, class... Rules>
struct Action<Node<Made, Arity, Rules...>> {
  static void apply(const auto& in, Stack& stack) { stack.reduce({Made}, Arity, in.begin(), in.end()); }
};
template <Operation Made, class Operand, char... Letters>
struct Action<Infix<Made, Operand, Letters...>> : Action<Node<Made, 2>> {};
template <Operation Made, char... Letters>
struct Action<Call<Made, Letters...>> : Action<Node<Made, 2>> {};

template <>
struct Action<Group> {
  static void apply(const auto& in, Stack& stack) { stack.starts.back() = in.begin(); }
};

template <>
struct Action<Number> {
  static void apply(const auto& in, Stack& stack) {
    Expression node;
    if (std::from_chars(in.begin(), in.end(), node.value).ec != std::errc{}) {
      stack.fail(in.begin(), "this number does not fit in 64 bits");
    }
    stack.reduce(node, 0, in.begin(), in.end());
  }
};

template <>
struct Action<NewName> {
  static void apply(const auto& in, Stack& stack) {
    const std::string_view name = in.string_view();
    constexpr std::array<std::string_view, 4> kWords{"true", "false", "min", "max"};
    if (std::ranges::count(kVariableNames, name) + std::ranges::count(kWords, name) > 0 ||
        stack.defined.contains(name))
      stack.fail(in.begin(), fmt::format("'{}' already has a meaning; to compare, write ==", name));
    if (name[0] < 'a') stack.fail(in.begin(), "a name of your own starts with a small letter");
    stack.unused.insert(name);
  }
};

template <>
struct Action<Definition> {
  static void apply(const auto& in, Stack& stack) {
    const std::string_view text = in.string_view();
    stack.defined[text.substr(0, text.find_first_of(" ="))] = std::move(stack.operands.back());
    stack.operands.pop_back();
    stack.starts.pop_back();
  }
};

template <>
struct Action<Name> {
  static void apply(const auto& in, Stack& stack) {
    stack.reduce(look_up(in.string_view(), stack), 0, in.begin(), in.end());
  }

  static Expression look_up(std::string_view name, Stack& stack) {
    if (const auto found = stack.defined.find(name); found != stack.defined.end()) {
      stack.unused.erase(name);
      stack.written_out += parts_of(found->second);
      if (stack.written_out > kMaxWrittenOut)
        stack.fail(&name.front(),
                   fmt::format("written out, the names pass the limit of {} parts", kMaxWrittenOut));
      return found->second;
    }
    if (name == "true" || name == "false") return {Operation::constant, name == "true" ? 1 : 0};
    const auto allowed = std::span(kVariableNames)
                             .first(stack.role == Expression::Role::invariant
                                        ? kVariableNames.size()
                                        : static_cast<std::size_t>(Variable::to_fruit) + 1);
    const auto index =
        static_cast<std::size_t>(std::ranges::find(kVariableNames, name) - kVariableNames.begin());
    if (index < allowed.size()) return {Operation::variable, 0, static_cast<Variable>(index)};
    if (index < kVariableNames.size())
      stack.fail(&name.front(), fmt::format("only an invariant may read '{}'", name));
    const bool capital = name[0] >= 'A' && name[0] <= 'Z';
    if (capital && stack.role == Expression::Role::budget_with_unknowns)
      return {.operation = Operation::unknown, .name = std::string(name)};
    const bool meant_as_unknown = capital && name.size() <= 2 && stack.role == Expression::Role::budget;
    std::vector<std::string_view> known(allowed.begin(), allowed.end());
    for (const auto& definition : stack.defined) known.push_back(definition.first);
    stack.fail(&name.front(), meant_as_unknown
                                  ? fmt::format("'{}' has no value; only `ouro prove` solves for one", name)
                                  : unknown_name("name", name, known));
  }
};

}  // namespace
}  // namespace grammar

Expression Expression::parse(std::string_view text, Role role) {
  if (text.size() > kMaxExpressionLength) {
    throw InputError(fmt::format("an expression may have at most {} characters", kMaxExpressionLength));
  }
  // One line, so that a column means something.
  std::string line(text);
  std::ranges::replace_if(line, [](unsigned char c) { return std::isspace(c) != 0; }, ' ');
  grammar::Stack stack{line, role};
  tao::pegtl::memory_input input(line, "");
  require(tao::pegtl::parse<grammar::Whole, grammar::Action>(input, stack), "every syntax error is named");
  // Besides being a likely slip, it could hide an unknown from the tree.
  for (const std::string_view& name : stack.unused)
    stack.fail(&name.front(), fmt::format("'{}' is never used", name));
  Expression whole = std::move(stack.operands.front());
  const std::size_t begin = line.find_first_not_of(' ');
  if (!stack.defined.empty()) whole.text = line.substr(begin, line.find_last_not_of(' ') + 1 - begin);
  return whole;
}

}  // namespace ouro
