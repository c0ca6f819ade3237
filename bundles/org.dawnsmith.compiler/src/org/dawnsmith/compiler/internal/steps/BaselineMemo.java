package org.dawnsmith.compiler.internal.steps;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * What compiles have worked out about one baseline, and which of its tags they have read. Most byte
 * deltas, such as a texture's, change none of those, and then all their work still holds.
 *
 * <p>That is sound only if every read of the baseline, by a stage or by remembered work, goes
 * through a {@link View}. Reads are never forgotten, so the memo may give up more than it must, but
 * never keeps what is stale. {@link #carriedTo} is the only way to another baseline: if it answers
 * empty, the steps that were compiled with this memo are void too.
 *
 * <p>It is thread-safe, since the editor's compile and a build may share it. Remembered work must
 * be pure, as it may run twice; if it throws, nothing is remembered.
 */
public final class BaselineMemo {
  private final Baseline baseline;
  private final Map<Object, Object> known = new ConcurrentHashMap<>();
  private final Set<Tag> readTags = ConcurrentHashMap.newKeySet();

  private final Set<Integer> searchedClasses = ConcurrentHashMap.newKeySet();
  private final BaselineQuestions asked = BaselineQuestions.growing();

  /** What work had asked whose outcome was taken from the user's cache. */
  private final BaselineQuestions askedEarlier = BaselineQuestions.growing();

  public BaselineMemo(Baseline baseline) {
    this.baseline = baseline;
  }

  public Baseline baseline() {
    return baseline;
  }

  /**
   * The same facts about another baseline, if it differs only in bytes that none of them rests on.
   */
  public Optional<BaselineMemo> carriedTo(Baseline next) {
    if (next == baseline) {
      return Optional.of(this);
    } else if (next.installed() != baseline.installed()
        || !baseline.catalog().hasEntriesOf(next.catalog())) {
      return Optional.empty();
    }
    // Facts first: another thread may be adding one, which it does after its reads.
    var carried = new BaselineMemo(next);
    carried.known.putAll(known);
    carried.readTags.addAll(readTags);
    carried.searchedClasses.addAll(searchedClasses);
    carried.asked.addAll(asked);
    carried.askedEarlier.addAll(askedEarlier);
    return Baselines.differences(baseline, next).anyMatch(carried::wasUsed)
        ? Optional.empty()
        : Optional.of(carried);
  }

  /** The work may ask for other facts, and two threads may both do it. */
  @SuppressWarnings("unchecked") // A key stands for one kind of work.
  public <T> T get(Object key, Supplier<T> work) {
    Object fact = known.get(key);
    if (fact == null) {
      fact = Objects.requireNonNull(work.get());
      known.putIfAbsent(key, fact);
    }
    return (T) fact;
  }

  /** All that has been asked of the baseline so far. */
  BaselineQuestions asked() {
    return asked.copy();
  }

  /** For work whose outcome is taken over. */
  void countAsAsked(BaselineQuestions questions) {
    askedEarlier.addAll(questions);
  }

  /** The baseline for one compile, noting what is read of it. */
  public final class View implements Catalog {
    private volatile boolean isClosed;

    /** Ends the compile. A catalog that a rule kept would hide its reads from later compiles. */
    void close() {
      isClosed = true;
    }

    public Catalog installed() {
      return baseline.installed();
    }

    @Override
    public TagData read(Tag tag) {
      if (!readTags.contains(tag)) {
        note(tag, asked.readSorts());
        readTags.add(tag);
      }
      return catalog().read(tag);
    }

    @Override
    public List<Tag> referrers(Link link, Tag target) {
      searchedClasses.add(link.ownerClass());
      asked.searchedClasses().add(link.ownerClass());
      return catalog().referrers(link, target);
    }

    @Override
    public Optional<Entry> find(Tag tag) {
      return note(tag, asked.foundSorts());
    }

    @Override
    public List<Integer> packageIds() {
      asked.searchedClasses().add(BaselineQuestions.EVERY_CLASS);
      return catalog().packageIds();
    }

    @Override
    public List<Entry> entries(int packageId) {
      asked.searchedClasses().add(BaselineQuestions.EVERY_CLASS);
      return catalog().entries(packageId);
    }

    @Override
    public List<Tag> ofClass(int tagClass) {
      asked.searchedClasses().add(tagClass);
      return catalog().ofClass(tagClass);
    }

    @Override
    public Optional<Tag> resolve(long key) {
      return catalog().resolve(key);
    }

    @Override
    public Optional<String> name(Tag tag) {
      note(tag, asked.foundSorts());
      return catalog().name(tag);
    }

    @Override
    public SortedMap<Tag, String> names() {
      asked.searchedClasses().add(BaselineQuestions.EVERY_CLASS);
      return catalog().names();
    }

    private Optional<Entry> note(Tag tag, Set<Integer> sorts) {
      Optional<Entry> found = catalog().find(tag);
      if (found.isEmpty() || found.get().origin() != Entry.Origin.INSTALLED) {
        asked.otherTags().add(tag);
      } else if (!sorts.contains(BaselineQuestions.sortOf(found.get()))) {
        sorts.add(BaselineQuestions.sortOf(found.get()));
      }
      return found;
    }

    private Catalog catalog() {
      if (isClosed) {
        throw new IllegalStateException("a rule's catalog is used after its call");
      }
      return baseline.catalog();
    }
  }

  private boolean wasUsed(Tag tag) {
    Entry entry = baseline.catalog().entry(tag);
    return readTags.contains(tag)
        || searchedClasses.contains(entry.reference())
        || askedEarlier.mayHaveRead(entry);
  }
}
