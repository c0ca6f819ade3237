package org.dawnsmith.lua.internal.checks;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Spelling;
import org.dawnsmith.lua.internal.api.ApiMember;
import org.dawnsmith.lua.internal.api.MissionApi;
import org.dawnsmith.lua.internal.api.Receiver;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.flow.Analysis.Use;
import org.dawnsmith.lua.internal.flow.Lexicon;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.values.MemberLookup;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;

/**
 * Warns of functions that a script's table lacks, and of names that nothing has where their owner
 * is unknown or only guessed. Both rest on the {@link Lexicon}.
 */
record UntracedCheck(Analysis facts, Lexicon lexicon, DiagnosticList report) {
  /** A shorter name is part of too many others. */
  private static final int MIN_STEM = 4;

  void check(Analysis.Access access) {
    String name = access.name();
    if (facts.testsField(name)) {
      return;
    }
    Value owner = access.owner().likely();
    if (owner instanceof TableValue table
        && !table.isSdk()
        && (!table.isProxy() || table.find(name) != null)) {
      checkTable(access, table);
    } else if (isUnheardOf(name)) {
      if (owner instanceof TableValue sdk && sdk.isSdk()) {
        checkSdkKey(access, sdk);
      } else if (access.use() != Use.READ) {
        checkCall(access, owner);
      }
    }
  }

  private boolean isUnheardOf(String name) {
    return !lexicon.defines(name) && !lexicon.mayCompose(name) && !isBuiltIn(name);
  }

  private boolean isBuiltIn(String name) {
    return facts.members().isAnyMember(name)
        || facts.members().api().callbacks().containsKey(name)
        || !MissionApi.STANDARD.ownersOf(name).isEmpty();
  }

  private void checkTable(Analysis.Access access, TableValue table) {
    String name = access.name();
    if (table.find(name) != null || lexicon.mayInject(name)) {
      return;
    }
    List<String> functions =
        table.allNames().stream()
            .filter(
                key ->
                    table.find(key) instanceof TableValue.Entry entry
                        && entry.value().likely() instanceof Value.Function)
            .toList();
    boolean traced = access.owner() == table;
    boolean slip = resembles(name, functions);
    // Another file may replace a table that is only a placeholder.
    boolean sealed =
        traced
            && !table.isOpen()
            && !functions.isEmpty()
            && !isReplaced(access)
            && (slip || !lexicon.mayCompose(name));
    if (access.use() == Use.READ) {
      // A missing field is often an option that was left out.
      if (!functions.isEmpty()
          && isUnheardOf(name)
          && (slip || Spelling.closest(name, table.allNames()).isPresent())) {
        warn(access, subject(access) + " has no field '" + name + "'", table.allNames());
      }
    } else if (sealed
        || isUnheardOf(name) && (slip || lexicon.complete() && !functions.isEmpty())) {
      warn(access, subject(access) + " has no function '" + name + "'", table.allNames());
    } else if (isUnheardOf(name)) {
      checkCall(access, Value.UNKNOWN);
    }
  }

  private boolean isReplaced(Analysis.Access access) {
    int owner = access.token() - 2;
    return facts.tokens().kind(owner - 1) == TokenKind.DOT
        && lexicon.mayInject(facts.tokens().source(owner, owner));
  }

  private void checkSdkKey(Analysis.Access access, TableValue table) {
    if (table.isClosed()
        && access.name().matches("[A-Z].*")
        && Spelling.closest(access.name(), table.names())
            .filter(it -> differ(it, access.name()))
            .isPresent()) {
      warn(access, NameCheck.noSdkKey(access.name()), table.names());
    }
  }

  /** Keys that differ only in numbers may well be those of another mission or table. */
  static boolean differ(String one, String other) {
    return !one.replaceAll("\\d", "").equals(other.replaceAll("\\d", ""));
  }

  private void checkCall(Analysis.Access access, Value owner) {
    String name = access.name();
    boolean method = access.use() == Use.METHOD_CALL;
    if (method && NameCheck.isRemoved("string." + name)) {
      report.warn(span(access), NameCheck.lacks("string." + name));
    } else if (NameCheck.isDeprecated(name)) {
      return;
    } else if (MemberLookup.receiverOf(owner) instanceof Receiver receiver
        && receiver.complete()
        && (method && lexicon.complete() || resembles(name, receiver.members().keySet()))) {
      warn(access, NameCheck.noMember(owner, receiver, name), receiver.members().keySet());
    } else {
      List<String> known =
          Stream.concat(
                  method ? methodsOfGame() : Stream.<String>empty(),
                  lexicon.complete() ? lexicon.functions().stream() : Stream.<String>empty())
              .toList();
      if (resembles(name, known)) {
        warn(access, "neither the game nor any script has a function '" + name + "'", known);
      }
    }
  }

  private Stream<String> methodsOfGame() {
    MissionApi api = facts.members().api();
    return Stream.concat(api.receivers().values().stream(), Stream.of(api.anyEvent()))
        .flatMap(receiver -> receiver.members().values().stream())
        .map(List::getFirst)
        .filter(ApiMember.Method.class::isInstance)
        .map(ApiMember::name)
        .sorted();
  }

  private boolean resembles(String name, Collection<String> known) {
    return Spelling.closest(name, known).isPresent()
        || lexicon.complete() && known.stream().anyMatch(it -> isVariant(name, it));
  }

  /** With something added at an end, or with the letters in another order. */
  private static boolean isVariant(String name, String known) {
    return name.length() == known.length()
        ? Arrays.equals(name.chars().sorted().toArray(), known.chars().sorted().toArray())
        : known.length() >= MIN_STEM && (name.startsWith(known) || name.endsWith(known));
  }

  private String subject(Analysis.Access access) {
    String before = facts.tokens().source(access.token() - 2, access.token() - 2);
    return before.matches("\\w+") ? "'" + before + "'" : "this table";
  }

  private void warn(Analysis.Access access, String message, Collection<String> known) {
    report.unknown(span(access), access.name(), message, () -> known);
  }

  private Span span(Analysis.Access access) {
    return facts.tokens().span(access.token());
  }
}
