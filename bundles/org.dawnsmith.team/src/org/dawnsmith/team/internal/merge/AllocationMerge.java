package org.dawnsmith.team.internal.merge;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.AllocationFile;
import org.dawnsmith.store.internal.json.JsonFile;

/**
 * The union of two branches' {@code allocation.json}. It has no conflicts: where two names have one
 * number, the newer gets another.
 *
 * @param notes a sentence for each name that has lost a number
 */
public record AllocationMerge(AllocationFile result, List<String> notes) {
  private record Claim(Tag tag, boolean isRetired) {}

  /**
   * As Git asks of a merge driver, it replaces OURS. Empty if the files are of another kind.
   *
   * @throws Refusal with OURS unchanged, if a side is not valid
   */
  public static Optional<AllocationMerge> run(Path base, Path ours, Path theirs, SafeFiles files) {
    JsonFile our = MergeDriver.read(ours);
    JsonFile their = MergeDriver.read(theirs);
    if (!AllocationFile.isOne(our) && !AllocationFile.isOne(their)) {
      return Optional.empty();
    }
    AllocationMerge merged = of(MergeDriver.read(base), our, their);
    files.replace(ours, merged.result.bytes());
    return Optional.of(merged);
  }

  /**
   * @param base blank if both sides have made the file, as is a side that has deleted it
   */
  public static AllocationMerge of(JsonFile base, JsonFile ours, JsonFile theirs) {
    AllocationFile old;
    try {
      old = AllocationFile.read(base);
    } catch (Refusal absentOrMended) {
      old = AllocationFile.ABSENT;
    }
    AllocationFile our = AllocationFile.read(ours.text().isBlank() ? theirs : ours);
    return of(old, our, theirs.text().isBlank() ? our : AllocationFile.read(theirs));
  }

  static AllocationMerge of(AllocationFile base, AllocationFile ours, AllocationFile theirs) {
    Map<String, Claim> old = claims(base);
    Map<String, Claim> our = claims(ours);
    var notes = new ArrayList<String>();
    var united = new TreeMap<>(our);
    claims(theirs)
        .forEach(
            (name, their) -> {
              if (!(our.get(name) instanceof Claim own) || own.equals(old.get(name))) {
                united.put(name, their);
              } else if (!their.tag.equals(own.tag) && !their.equals(old.get(name))) {
                notes.add(note(name, their.tag, own.tag.toString()));
              }
            });
    var names = new ArrayList<>(united.keySet());
    // A retired number stays so; then the ancestor's names keep theirs, and then ours.
    names.sort(
        Comparator.comparing((String name) -> !united.get(name).isRetired)
            .thenComparing(name -> !united.get(name).equals(old.get(name)))
            .thenComparing(name -> !united.get(name).equals(our.get(name))));
    var tags = new TreeMap<String, Tag>();
    var retired = new TreeMap<String, Tag>();
    var given = new HashSet<Tag>();
    var displaced = new TreeMap<String, Tag>();
    // A name that is in use again hides its earlier number, which must stay retired.
    for (AllocationFile side : List.of(ours, theirs)) {
      side.retired()
          .forEach(
              (name, tag) -> {
                if (side.tags().containsKey(name) && given.add(tag)) {
                  retired.put(name, tag);
                }
              });
    }
    for (String name : names) {
      Claim claim = united.get(name);
      if (given.add(claim.tag)) {
        (claim.isRetired ? retired : tags).put(name, claim.tag);
      } else if (!claim.isRetired) {
        displaced.put(name, claim.tag);
      }
    }
    List<Integer> packages =
        Stream.concat(ours.packages().stream(), theirs.packages().stream()).distinct().toList();
    boolean keepsOldSeed =
        base.packages().isEmpty() || !base.keepsOldSeed()
            ? ours.keepsOldSeed() || theirs.keepsOldSeed()
            : ours.keepsOldSeed() && theirs.keepsOldSeed();
    AllocationFile result =
        renumbered(new AllocationFile(packages, keepsOldSeed, tags, retired), displaced.keySet());
    displaced.forEach(
        (name, lost) ->
            notes.add(
                note(
                    name,
                    lost,
                    Objects.toString(
                        result.tags().get(name), "the number that the next build gives it"))));
    return new AllocationMerge(result, notes);
  }

  private static AllocationFile renumbered(AllocationFile united, Set<String> names) {
    try {
      return united.numbering(
          names,
          full -> {
            throw new Refusal("Only the game can tell which package id is free");
          });
    } catch (Refusal leftToTheNextBuild) {
      return united;
    }
  }

  /** Tells that a name has lost its number. */
  public static String note(String name, Tag lost, String now) {
    return "The loose tag %s had %s on one branch, and now has %s. Other loose tags follow its name; a byte delta, an asset, a placed object or a script that holds the old number must be corrected, and \"dawnsmith check\" lists those"
        .formatted(Texts.quote(name), lost, now);
  }

  private static Map<String, Claim> claims(AllocationFile file) {
    var claims = new TreeMap<String, Claim>();
    file.retired().forEach((name, tag) -> claims.put(name, new Claim(tag, true)));
    file.tags().forEach((name, tag) -> claims.put(name, new Claim(tag, false)));
    return claims;
  }
}
