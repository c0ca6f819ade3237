package org.dawnsmith.loadcheck.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.loadcheck.internal.lists.EntrySet;
import org.dawnsmith.loadcheck.internal.lists.LoadList;
import org.dawnsmith.loadcheck.internal.lists.ManifestList;
import org.dawnsmith.loadcheck.internal.lists.PackageLists;
import org.dawnsmith.loadcheck.internal.references.TagReference;
import org.dawnsmith.loadcheck.internal.references.TargetKind;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * Checks that every list which holds an entry also holds what that entry newly needs. An entry is
 * in memory only because some list holds it, so this needs no model of which lists a map loads.
 */
public final class ListChecker {
  /** Items, vendors and their displays, which the game asks for by tag. */
  private static final Set<Integer> ASKED_FOR_BY_TAG =
      Set.of(0x80807BEA, 0x80805CE1, 0x80807850, 0x808058EE);

  private final ServedGame game;
  private final Catalog built;
  private final Catalog installed;
  private final SortedSet<Tag> changed;
  private final ChangedReferences references;

  /** The changed entries that name something new. */
  private final EntrySet needy = new EntrySet();

  private final EntrySet inSomeList = new EntrySet();

  /** For each needy entry, the contents of the records that list it. */
  private final Map<Tag, List<EntrySet>> recordsHolding = new HashMap<>();

  /** One for each cause, however many lists have it. */
  private final Map<Object, Problem> problems = new LinkedHashMap<>();

  /**
   * One list under examination.
   *
   * @param before what it listed as installed
   * @param has all that comes into memory with it
   */
  private record Subject(LoadList list, LoadList before, Lazy<EntrySet> has, boolean isManifest) {}

  private ListChecker(ServedGame game, SortedSet<Tag> changed) {
    this.game = game;
    this.changed = changed;
    built = game.catalog();
    installed = game.unmodded().catalog();
    references = new ChangedReferences(game);
  }

  /**
   * @param game with the build's files as its only mod
   * @param changed the entries that those files hold
   */
  public static List<Problem> check(
      ServedGame game, SortedSet<Tag> changed, IProgressMonitor monitor) {
    return new ListChecker(game, changed).run(monitor);
  }

  public static boolean isAskedForByTag(Entry entry) {
    return TargetKind.hasClass(entry) && ASKED_FOR_BY_TAG.contains(entry.reference());
  }

  private List<Problem> run(IProgressMonitor monitor) {
    references.guessIn(changed);
    for (Tag tag : changed) {
      Progress.checkCanceled(monitor);
      references.faultsWrittenInto(tag).forEach(fault -> error(tag, fault));
      if (!newNeedsOf(tag).isEmpty() || !references.guessedIn(tag).isEmpty()) {
        needy.add(tag);
      }
    }
    game.packages().forEach(this::checkRecords);
    var manifests = new TreeSet<>(changed);
    manifests.removeIf(tag -> isNew(tag) || !built.isOfClass(tag, ManifestList.CLASS));
    manifests.addAll(ManifestList.listing(needy, game.installation()));
    for (Tag tag : manifests) {
      Progress.checkCanceled(monitor);
      checkInstalledManifest(tag);
    }
    for (Tag tag : changed) {
      Entry entry = built.entry(tag);
      if (isNew(tag) && entry.isRoot() && entry.reference() != ManifestList.CLASS) {
        checkNewRoot(tag);
      }
    }
    needy.without(inSomeList).tags().forEach(this::warnOfUnlisted);
    return List.copyOf(problems.values());
  }

  private void checkRecords(int packageId, PackageLists lists) {
    PackageLists stock = game.unmodded().listsOf(packageId);
    if (lists.records().size() < stock.records().size()) {
      problems.put(
          packageId, Problem.error("The build drops records of " + PackageLists.nameOf(packageId)));
    }
    for (int i = 0; i < lists.records().size(); i++) {
      int index = i;
      LoadList list = lists.records().get(index);
      if (lists != stock || list.entries().intersects(needy)) {
        LoadList before =
            index < stock.records().size() ? stock.records().get(index) : LoadList.empty("");
        var has = new Lazy<>(() -> lists.withDescendants(index));
        for (Tag owner : needyIn(list)) {
          recordsHolding.computeIfAbsent(owner, tag -> new ArrayList<>()).add(has.get());
        }
        checkList(new Subject(list, before, has, false));
      }
    }
  }

  private void checkInstalledManifest(Tag tag) {
    ManifestList manifest = ManifestList.read(built, tag);
    LoadList list = manifest.list();
    if (!manifest.isReadable() && !changed.contains(tag)) {
      String doubt =
          "The game's root manifest "
              + tag
              + " was not extended, which matters only if it lists a tag that the project changes. It "
              + list.faults().stream().findFirst().orElse("does not name itself");
      problems.put(tag, Problem.warning(doubt).about(tag.toString()));
    } else if (changed.contains(tag) || list.entries().intersects(needy)) {
      LoadList before = ManifestList.read(installed, tag).list();
      checkList(new Subject(list, before, new Lazy<>(list::entries), true));
    }
  }

  private void checkList(Subject subject) {
    LoadList list = subject.list;
    checkSoundness(list, subject.before);
    var excuses = new HashMap<Integer, Set<Tag>>();
    for (Tag newcomer : list.entries().without(subject.before.entries()).tags()) {
      if (built.find(newcomer).isPresent() && !isInstalledRoot(newcomer)) {
        checkNeeds(subject, newcomer, game.references().of(newcomer).references(), excuses);
      }
    }
    for (Tag owner : needyIn(list)) {
      inSomeList.add(owner);
      checkNeeds(subject, owner, references.gainedBy(owner), excuses);
      checkGuesses(subject, owner, excuses);
    }
  }

  private void checkSoundness(LoadList list, LoadList before) {
    for (String fault : list.faults()) {
      if (!before.faults().contains(fault)) {
        problems.put(list.name(), Problem.error("The " + list.name() + " " + fault));
      }
    }
    before.entries().without(list.entries()).tags().stream()
        .findFirst()
        .ifPresent(lost -> error(lost, "The " + list.name() + " no longer lists " + lost));
    for (Tag tag : list.entries().without(before.entries()).tags()) {
      if (built.find(tag).isEmpty()) {
        error(tag, "The " + list.name() + " lists " + tag + ", which is no entry");
      } else if (built.entry(tag).isStreamed()) {
        error(tag, "The " + list.name() + " lists " + tag + ", which is streamed");
      }
    }
  }

  private void checkNeeds(
      Subject subject, Tag owner, List<TagReference> needs, Map<Integer, Set<Tag>> excuses) {
    for (TagReference need : needs) {
      if (references.isWrong(need)) {
        error(owner, need.describe(need.fault().orElseThrow()));
      } else if (lacks(subject, need, excuses)) {
        reportLack(subject.list, need);
      }
    }
  }

  /** A word that names one of the mod's entries means it; one that names the game's may not. */
  private void checkGuesses(Subject subject, Tag owner, Map<Integer, Set<Tag>> excuses) {
    for (TagReference guess : references.guessedIn(owner)) {
      Entry target = guess.target().orElseThrow();
      if (!lacks(subject, guess, excuses) || isAskedForByTag(target)) {
        continue;
      }
      if (!isNew(target.tag())) {
        String cause =
            subject.list.name()
                + " does not list. Dawnsmith does not know the fields of this class; if that one is a tag, the game may not have it loaded";
        problems.putIfAbsent(
            List.of(owner, target.tag()),
            Problem.warning(guess.describe(cause)).about(owner.toString()));
      } else if (!subject.isManifest || !ofClassIn(subject.before, target.reference()).isEmpty()) {
        reportLack(subject.list, guess);
      }
    }
  }

  private boolean lacks(Subject subject, TagReference need, Map<Integer, Set<Tag>> excuses) {
    if (need.listedTarget().isEmpty()) {
      return false;
    }
    Tag target = need.listedTarget().get().tag();
    if (subject.has.get().contains(target)) {
      return false;
    } else if (isNew(target)) {
      // What rules generate loads through the records of its source.
      return !subject.isManifest
          || recordsHolding.getOrDefault(need.owner(), List.of()).stream()
              .noneMatch(record -> record.contains(target));
    }
    // A copy may count on what the entries of its class in this list count on.
    return !isNew(need.owner())
        || !excuses
            .computeIfAbsent(
                built.entry(need.owner()).reference(),
                tagClass -> targetsOfClass(subject.before, tagClass))
            .contains(target);
  }

  private Set<Tag> targetsOfClass(LoadList list, int tagClass) {
    var targets = new HashSet<Tag>();
    ofClassIn(list, tagClass).forEach(tag -> targets.addAll(references.installedTargetsOf(tag)));
    return targets;
  }

  private List<Tag> ofClassIn(LoadList list, int tagClass) {
    return list.entries().tags().stream()
        .filter(tag -> installed.isOfClass(tag, tagClass))
        .toList();
  }

  /** A new manifest may keep dead weight from the one it was copied from, so the root leads. */
  private void checkNewRoot(Tag root) {
    ManifestList manifest = game.manifestOf(root).orElse(null);
    if (manifest == null
        || !manifest.root().equals(root)
        || !manifest.list().entries().contains(root)
        || !manifest.list().entries().contains(manifest.own())) {
      error(root, "The new root " + root + " has no root manifest that names it and lists both");
      return;
    }
    LoadList list = manifest.list();
    checkSoundness(list, LoadList.empty(""));
    var subject = new Subject(list, LoadList.empty(""), new Lazy<>(list::entries), true);
    var seen = new HashSet<>(List.of(root));
    var waiting = new ArrayList<>(List.of(root));
    while (!waiting.isEmpty()) {
      Tag owner = waiting.removeLast();
      List<TagReference> needs = game.references().of(owner).references();
      checkNeeds(subject, owner, needs, new HashMap<>());
      for (TagReference need : needs) {
        need.listedTarget()
            .map(Entry::tag)
            .filter(tag -> list.entries().contains(tag) && !isInstalledRoot(tag) && seen.add(tag))
            .ifPresent(waiting::add);
      }
    }
    for (Tag owner : needyIn(list)) {
      inSomeList.add(owner);
      checkNeeds(subject, owner, references.gainedBy(owner), new HashMap<>());
    }
  }

  private void warnOfUnlisted(Tag owner) {
    if (!isNew(owner) && !isAskedForByTag(built.entry(owner))) {
      newNeedsOf(owner).stream()
          .findFirst()
          .map(need -> need.describe("will not load for it, since no list holds " + owner))
          .ifPresent(text -> problems.put(owner, Problem.warning(text).about(owner.toString())));
    }
  }

  private List<TagReference> newNeedsOf(Tag tag) {
    return references.gainedBy(tag).stream()
        .filter(need -> need.listedTarget().isPresent())
        .toList();
  }

  private List<Tag> needyIn(LoadList list) {
    return needy.without(needy.without(list.entries())).tags();
  }

  private void reportLack(LoadList list, TagReference need) {
    String cause = list.name() + " does not list although it lists " + need.owner();
    problems.putIfAbsent(
        List.of(need.owner(), need.written()),
        Problem.error(need.describe(cause + ", so the game would not load it"))
            .about(need.owner().toString()));
  }

  private boolean isNew(Tag tag) {
    return installed.find(tag).isEmpty();
  }

  private boolean isInstalledRoot(Tag tag) {
    return installed.find(tag).filter(Entry::isRoot).isPresent();
  }

  private void error(Tag subject, String message) {
    problems.putIfAbsent(message, Problem.error(message).about(subject.toString()));
  }
}
