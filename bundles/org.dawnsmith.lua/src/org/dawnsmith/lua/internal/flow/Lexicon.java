package org.dawnsmith.lua.internal.flow;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The names in all the scripts that may run together with one. The sandbox cannot list a table's
 * keys, so a field that no script spells out exists nowhere, whatever table it is looked for in.
 * That lets the checks judge a name whose owner could not be traced.
 *
 * @param complete false if some script requires a module that is not at hand
 */
public record Lexicon(Map<Path, Vocabulary> texts, boolean complete) {
  public static final Lexicon NONE = new Lexicon(Map.of(), false);

  /** Whether some table may have a field of that name. */
  public boolean defines(String name) {
    return has(text -> text.keys, name) || has(text -> text.strings, name);
  }

  /** Whether a table may get such a field from outside the file that makes it. */
  public boolean mayInject(String name) {
    return has(text -> text.strayWrites, name) || has(text -> text.strings, name);
  }

  /** Whether a concatenation may give that name. */
  public boolean mayCompose(String name) {
    return texts.values().stream()
        .anyMatch(
            text ->
                text.prefixes.stream().anyMatch(name::startsWith)
                    || text.suffixes.stream().anyMatch(name::endsWith));
  }

  public boolean reads(String name) {
    return has(text -> text.reads, name) || has(text -> text.strings, name);
  }

  public boolean definesFunction(String name) {
    return has(text -> text.functions, name) && defines(name);
  }

  public boolean definesGlobal(String name) {
    return has(text -> text.globals, name);
  }

  /** Whether some script makes a variable or a timer of just that name. */
  public boolean makes(StoredKind kind, String name) {
    return storedIn(kind).anyMatch(names -> names.made().contains(name));
  }

  public StoredNames stored(StoredKind kind) {
    return StoredNames.of(storedIn(kind).toList());
  }

  private Stream<StoredNames> storedIn(StoredKind kind) {
    return texts.values().stream().map(text -> Objects.requireNonNull(text.stored.get(kind)));
  }

  /** The fields that are declared as functions or called, sorted. */
  public List<String> functions() {
    return texts.values().stream()
        .flatMap(text -> Stream.concat(text.functions.stream(), text.calls.stream()))
        .distinct()
        .filter(name -> has(text -> text.keys, name))
        .sorted()
        .toList();
  }

  private boolean has(Function<Vocabulary, Set<String>> names, String name) {
    return texts.values().stream().anyMatch(text -> names.apply(text).contains(name));
  }
}
