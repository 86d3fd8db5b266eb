// The grammar of expressions, with C's precedence.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>
#include <tao/pegtl.hpp>

#include "ouro/core/contract.hpp"
#include "ouro/spec/expression/expression.hpp"
#include "ouro/spec/expression/roles.hpp"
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

// Names such as `x` and `jump` are natural ones to define, so a definition takes the place of the variable.
bool may_be_redefined(std::string_view name) {
  const auto index = std::ranges::find(kVariableNames, name) - kVariableNames.begin();
  return index > static_cast<std::ptrdiff_t>(Variable::unbroken);
}

struct Operand {
  Expression tree;
  const char* begin;
  const char* end;
  bool bare = true;  // neither in brackets nor a defined name

  bool is(Operation operation) const { return bare && tree.operation == operation; }
  bool compares() const { return bare && is_comparison(tree.operation); }
  bool is_number() const { return is(Operation::constant) && *begin >= '0' && *begin <= '9'; }
};

// An operand that needs brackets, for without them it is likely to be misread.
struct Slip {
  const char* begin;
  const char* end;
  const char* problem;
};

// What has been read so far.
struct Stack {
  std::string_view source;
  Expression::Role role;
  std::vector<Operand> operands{};
  std::vector<Slip> slips{};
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
    const std::span<Operand> taken = std::span(operands).last(arity);
    if (arity > 0) begin = std::min(begin, taken[0].begin);
    if (arity == 2) note_slips(node.operation, taken[0], taken[1]);
    for (Operand& operand : taken) node.operands.push_back(std::move(operand.tree));
    operands.erase(operands.end() - static_cast<std::ptrdiff_t>(arity), operands.end());
    node.text = std::string(begin, end);
    node.text.erase(node.text.find_last_not_of(' ') + 1);
    node.column = static_cast<std::size_t>(begin - source.data());
    end = begin + node.text.size();
    operands.push_back({std::move(node), begin, end});
  }

  void note_slips(Operation operation, const Operand& left, const Operand& right) {
    const auto note = [&](const Operand& at, const char* problem) {
      slips.push_back({at.begin, at.end, problem});
    };
    const char* const chained = "comparisons cannot be chained; for a <= b <= c, write a <= b && b <= c";
    if (is_comparison(operation)) {
      if (left.compares()) note(left, chained);
      if (right.compares()) note(right, chained);
      if (left.is(Operation::logical_not))
        note(left, "'!' applies before a comparison; write !(a == b) or (!a) == b");
    }
    const bool joins = operation == Operation::logical_and || operation == Operation::logical_or;
    if (joins && left.compares() && right.is_number())
      note(left, "the number after this comparison is not compared; for a == 1 || 2, write a == 1 || a == 2");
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
template <Operation Made, class Right, char... Letters>
struct Infix : Node<Made, 2, Sign<Letters...>, Right> {};

struct Conditional;
struct Unary;
struct Number : plus<digit> {};
struct Name : identifier {};
struct Group : seq<Sign<'('>, Conditional, Expect<Sign<')'>, Want::closing>> {};
template <Operation Made, char... Letters>
struct Call : Node<Made, 2, Token<keyword<Letters...>>, Expect<Sign<'('>, Want::opening>, Conditional,
                   Expect<Sign<','>, Want::comma>, Conditional, star<Infix<Made, Conditional, ','>>,
                   Expect<Sign<')'>, Want::closing>> {};
template <Operation Made, char... Letters>
struct Wrapper
    : Node<Made, 1, Token<keyword<Letters...>>, Sign<'('>, Conditional, Expect<Sign<')'>, Want::closing>> {};
struct Unary
    : sor<Node<Operation::negate, 1, Sign<'-'>, Unary>, Node<Operation::logical_not, 1, Sign<'!'>, Unary>,
          seq<Sign<'+'>, Unary>, Group, Call<Operation::min, 'm', 'i', 'n'>,
          Call<Operation::max, 'm', 'a', 'x'>, Wrapper<Operation::next, 'n', 'e', 'x', 't'>,
          Wrapper<Operation::links, 'l', 'i', 'n', 'k', 's'>, Token<Number>, Token<Name>,
          Missing<Want::value>> {};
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
template <Operation Made, class Right, char... Letters>
struct Action<Infix<Made, Right, Letters...>> : Action<Node<Made, 2>> {};
template <Operation Made, char... Letters>
struct Action<Call<Made, Letters...>> : Action<Node<Made, 2>> {};
template <Operation Made, char... Letters>
struct Action<Wrapper<Made, Letters...>> : Action<Node<Made, 1>> {};

template <>
struct Action<Group> {
  static void apply(const auto& in, Stack& stack) {
    Operand& inner = stack.operands.back();
    inner.begin = in.begin();
    inner.end = in.end();
    inner.bare = false;
  }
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
    if (!may_be_redefined(name) || std::ranges::count(kWords, name) > 0 || stack.defined.contains(name))
      stack.fail(in.begin(), fmt::format("'{}' already has a meaning; to compare, write ==", name));
    if (name[0] < 'a') stack.fail(in.begin(), "a name of your own starts with a small letter");
    stack.unused.insert(name);
  }
};

template <>
struct Action<Definition> {
  static void apply(const auto& in, Stack& stack) {
    const std::string_view text = in.string_view();
    stack.defined[text.substr(0, text.find_first_of(" ="))] = std::move(stack.operands.back().tree);
    stack.operands.pop_back();
  }
};

template <>
struct Action<Name> {
  static void apply(const auto& in, Stack& stack) {
    stack.reduce(look_up(in.string_view(), stack), 0, in.begin(), in.end());
    stack.operands.back().bare = !stack.defined.contains(in.string_view());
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
    const auto index = std::ranges::find(kVariableNames, name) - kVariableNames.begin();
    if (index < std::ssize(kVariableNames)) return {Operation::variable, 0, static_cast<Variable>(index)};
    if (name == "next" || name == "links")
      stack.fail(&name.front(), fmt::format("expected '(' after '{}'", name));
    using Role = Expression::Role;
    const bool capital = name[0] >= 'A' && name[0] <= 'Z';
    if (capital && (stack.role == Role::budget_with_unknowns || stack.role == Role::move_rule_with_unknowns))
      return {.operation = Operation::unknown, .name = std::string(name)};
    if (capital && name.size() <= 2 && (stack.role == Role::budget || stack.role == Role::move_rule)) {
      stack.fail(
          &name.front(),
          fmt::format("'{}' has no value; only `ouro prove` solves for one, in --budget or --allow", name));
    }
    std::vector<std::string_view> known;
    for (std::size_t i = 0; i < kVariableNames.size(); ++i) {
      if (!refusal(static_cast<Variable>(i), stack.role, std::nullopt)) known.push_back(kVariableNames[i]);
    }
    for (const auto& definition : stack.defined) known.push_back(definition.first);
    stack.fail(&name.front(), unknown_name("name", name, known));
  }
};

// `line` must outlive the result.
Stack read(std::string& line, Expression::Role role) {
  if (line.size() > kMaxExpressionLength) {
    throw InputError(fmt::format("an expression may have at most {} characters", kMaxExpressionLength));
  }
  // One line, so that a column means something.
  std::ranges::replace_if(line, [](unsigned char c) { return std::isspace(c) != 0; }, ' ');
  Stack stack{line, role};
  memory_input input(line, "");
  require(tao::pegtl::parse<Whole, Action>(input, stack), "every syntax error is named");
  return stack;
}

}  // namespace
}  // namespace grammar

Expression Expression::parse(std::string_view text, Role role) {
  std::string line(text);
  grammar::Stack stack = grammar::read(line, role);
  for (const grammar::Slip& slip : stack.slips) stack.fail(slip.begin, slip.problem);
  // Besides being a likely slip, it could hide an unknown from the tree.
  for (const std::string_view& name : stack.unused)
    stack.fail(&name.front(), fmt::format("'{}' is never used", name));
  Expression whole = std::move(stack.operands.front().tree);
  if (const std::optional<Misuse> misuse = first_misuse(whole, role))
    stack.fail(&line[misuse->column], misuse->problem);
  const std::size_t begin = line.find_first_not_of(' ');
  if (!stack.defined.empty()) whole.text = line.substr(begin, line.find_last_not_of(' ') + 1 - begin);
  return whole;
}

std::string Expression::with_brackets(std::string_view text, Role role) {
  std::string line(text);
  std::vector<std::string> before(line.size() + 1);
  for (const grammar::Slip& slip : grammar::read(line, role).slips) {
    before[slip.begin - line.data()] += '(';
    before[slip.end - line.data()] += ')';
  }
  std::string bracketed;
  for (std::size_t i = 0; i < line.size(); ++i) bracketed += before[i] + text[i];
  return bracketed + before.back();
}

}  // namespace ouro
