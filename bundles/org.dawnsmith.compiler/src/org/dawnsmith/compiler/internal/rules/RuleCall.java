package org.dawnsmith.compiler.internal.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import org.dawnsmith.compiler.EarlierCall;
import org.dawnsmith.compiler.GeneratedEntry;
import org.dawnsmith.compiler.InstalledRule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.compiler.internal.steps.CachedParts;
import org.dawnsmith.compiler.internal.steps.PartRecord;
import org.dawnsmith.compiler.internal.steps.RowIdentities;
import org.dawnsmith.compiler.internal.steps.RuleCatalog;
import org.dawnsmith.compiler.internal.steps.RuleStep;
import org.dawnsmith.compiler.internal.steps.StepPosition;
import org.dawnsmith.compiler.internal.steps.StepReads;
import org.dawnsmith.compiler.internal.steps.StepsInProgress;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One call of a rule, as its context. It holds the writes back until the call has succeeded, and
 * records what was read.
 */
final class RuleCall implements RuleContext {
  private final Site site;
  private final PersistentMap<String, ObjectEdit> edits;
  private final RuleStep resumable;
  private final RuleCatalog current;
  private final int generatedBefore;
  private final Map<String, GeneratedEntry> generated = new LinkedHashMap<>();
  private final List<RuleStep.Cause> causes = new ArrayList<>();
  private final List<RuleStep.Notes> notes = new ArrayList<>();
  private final Map<Tag, RowIdentities> identified = new HashMap<>();
  private final Map<Tag, RowIdentities> identitiesRead = new HashMap<>();
  private PersistentMap<String, ObjectEdit> implied = PersistentMap.empty();
  private @Nullable Resumption<?> resumption;
  private @Nullable Object state;
  private @Nullable PartRecord part;

  /**
   * Where in a compile a rule is called.
   *
   * @param changedInputs the tags that the partition read in the last compile, and that differ now
   */
  record Site(
      InstalledRule rule,
      StepPosition position,
      StepsInProgress working,
      Set<Tag> changedInputs,
      boolean isBuild,
      IProgressMonitor monitor) {}

  /**
   * @param resumable the step that the rule may resume
   */
  RuleCall(Site site, PersistentMap<String, ObjectEdit> edits, RuleStep resumable) {
    this.site = site;
    this.edits = edits;
    this.resumable = resumable;
    current = site.working.recordingAt(site.position);
    generatedBefore = site.working.generatedBefore(site.position);
  }

  /**
   * @throws Refusal if the rule does, or breaks its contract
   */
  RuleStep run() {
    site.rule.apply(new EditList(edits), this);
    if (generated.keySet().stream().anyMatch(id -> site.working.isTakenBefore(id, site.position))) {
      throw new Refusal(
          "The " + site.rule + " generated an entry with an id that is already in use");
    }
    Resumption<?> resumed = standing();
    var writes = resumed == null ? PersistentMap.copyOf(current.ownWrites) : resumed.writes();
    if (site.rule.mayMoveRows()) {
      checkIdentified(writes.keySet());
    }
    StepReads reads = reads();
    reads.tags().keySet().forEach(this::checkLookedUpRows);
    var entries =
        resumed != null && resumed.keepsGenerated()
            ? resumable.generated()
            : List.copyOf(generated.values());
    return new RuleStep(
        edits,
        reads,
        writes,
        generatedBefore,
        entries,
        notes,
        identified,
        implied,
        resumed == null ? Optional.of(causes) : Optional.empty(),
        state);
  }

  /** What the outcome depended on, whether it succeeded or not. */
  StepReads reads() {
    return current.over(standing() == null ? StepReads.NONE : resumable.reads());
  }

  /** What earlier steps had said of the rows that this call asked about. */
  Map<Tag, RowIdentities> identitiesRead() {
    return identitiesRead;
  }

  boolean hasResumed() {
    return standing() != null;
  }

  boolean hasGenerated() {
    return !generated.isEmpty();
  }

  @Override
  public Catalog installed() {
    return site.working.baseline().installed();
  }

  @Override
  public Catalog baseline() {
    return site.working.baseline();
  }

  @Override
  public Catalog current() {
    return current;
  }

  @Override
  public void write(TagData data, Collection<ObjectEdit> why) {
    Optional<Entry> kept =
        standing() instanceof Resumption<?> resumed
            ? resumed.keptEntry(data.tag())
            : Optional.empty();
    Entry entry = kept.orElseGet(() -> current.entry(data.tag()));
    site.rule.checkMayWrite(entry);
    put(entry, data, why);
    if (part instanceof PartRecord record) {
      record.wrote(data, why);
    }
  }

  @Override
  public Tag generate(
      String id, String name, Tag source, byte[] bytes, Collection<ObjectEdit> why) {
    if (standing() instanceof Resumption<?> resumed && resumed.keepsGenerated()) {
      throw new IllegalStateException("it generates entries after keeping the earlier ones");
    }
    spoilPart();
    Entry like = installed().entry(source);
    site.rule.checkMayWrite(like);
    Tag tag = site.working.generatedTag(generatedBefore + generated.size());
    if (generated.put(id, new GeneratedEntry(tag, id, name, source)) != null) {
      throw new IllegalArgumentException("the id " + id + " is generated twice");
    }
    put(
        new Entry(tag, like.reference(), like.typeInfo(), bytes.length, Entry.Origin.GENERATED),
        TagData.wrap(tag, bytes.clone()),
        why);
    return tag;
  }

  @Override
  public void identifyRows(Tag tag, String layout, Map<Integer, RowKey> objects) {
    if (standing() == null && !current.ownWrites.containsKey(tag)) {
      throw new IllegalStateException(
          "it identifies the rows of " + tag + " without writing it first");
    }
    spoilPart();
    identified.merge(tag, RowIdentities.of(layout, objects), RowIdentities::then);
  }

  @Override
  public Optional<RowKey> objectAt(RowKey row) {
    return identitiesOf(row.source()).objectAt(row);
  }

  @Override
  public OptionalInt offsetOf(RowKey object) {
    return identitiesOf(object.source()).offsetOf(object);
  }

  @Override
  public void note(String text) {
    notes(List.of(text));
  }

  @Override
  public void note(ObjectEdit edit, String text) {
    notes(Map.of(edit.key(), text));
  }

  @Override
  public void notes(Collection<String> texts) {
    notes.add(warnings -> texts.forEach(text -> warnings.accept(Problem.warning(text))));
  }

  @Override
  public void notes(Map<String, String> byEditKey) {
    notes.add(
        warnings ->
            byEditKey.forEach(
                (key, text) ->
                    warnings.accept(new Problem(Problem.Severity.WARNING, text, key, null, 0))));
  }

  @Override
  public <T> T remember(Object key, Supplier<T> work) {
    return site.working.memo().get(key, work);
  }

  @Override
  public List<String> cached(String name, List<ObjectEdit> used, Supplier<List<String>> work) {
    if (part != null
        || resumption != null
        || !(site.working.cachedParts().orElse(null) instanceof CachedParts cache)) {
      return work.get();
    }
    String key = cache.keyOf(site.rule, name, used);
    if (cache.find(key, current).orElse(null) instanceof CachedParts.Outcome earlier) {
      for (PartRecord.Write write : earlier.writes()) {
        write(write.data(), write.causes().stream().map(edits::get).toList());
      }
      notes.add(earlier.notes()::forEach);
      return earlier.answer();
    }
    var record = new PartRecord();
    int notesBefore = notes.size();
    List<String> answer;
    recordInto(record);
    try {
      answer = work.get();
    } finally {
      recordInto(null);
    }
    if (!record.isSpoiled()) {
      var said = new ArrayList<Problem>();
      notes.subList(notesBefore, notes.size()).forEach(some -> some.forEach(said::add));
      cache.put(key, record, said, answer);
    }
    return answer;
  }

  @Override
  public boolean usesCache() {
    return site.working.cachedParts().isPresent();
  }

  @Override
  public void keep(Object newState) {
    state = newState;
  }

  @Override
  public <T> Optional<EarlierCall<T>> resume(Class<T> type) {
    Object kept = resumable.state();
    if (kept == null || !type.isInstance(kept) || resumption != null) {
      return Optional.empty();
    }
    spoilPart();
    var earlier =
        new Resumption<>(type.cast(kept), resumable, edits, site.changedInputs, current, this);
    resumption = earlier;
    return Optional.of(earlier);
  }

  @Override
  public Optional<Tag> shapeOf(Tag mesh) {
    spoilPart();
    return site.working.shapeOf(mesh);
  }

  @Override
  public String modId() {
    spoilPart();
    return site.working.modId();
  }

  @Override
  public boolean isBuild() {
    return site.isBuild;
  }

  @Override
  public void imply(PersistentMap<String, ObjectEdit> rows) {
    spoilPart();
    implied = rows;
  }

  @Override
  public void checkCanceled() {
    Progress.checkCanceled(site.monitor);
  }

  private void recordInto(@Nullable PartRecord record) {
    part = record;
    current.recordInto(record);
  }

  private void spoilPart() {
    if (part instanceof PartRecord record) {
      record.spoil();
    }
  }

  private @Nullable Resumption<?> standing() {
    return resumption instanceof Resumption<?> resumed && !resumed.isAbandoned() ? resumed : null;
  }

  boolean mayKeepGenerated() {
    return generated.isEmpty() && site.working.numbersHold(site.position, resumable);
  }

  void startAgain() {
    current.ownWrites.clear();
    generated.clear();
    causes.clear();
    notes.clear();
    identified.clear();
    implied = PersistentMap.empty();
    state = null;
  }

  /** Otherwise the rows after a dropped one would be edited under their neighbours' KEYs. */
  private void checkIdentified(Set<Tag> written) {
    for (ObjectEdit edit : edits.values()) {
      RowKey row = edit.target().key();
      if (edit.declaration().filter(kind -> !kind.keepsRows()).isPresent()
          && written.contains(row.source())
          && !identified
              .getOrDefault(row.source(), RowIdentities.NONE)
              .byLayout()
              .containsKey(row.layout())) {
        throw edit.refusal(
            "the "
                + site.rule
                + " wrote "
                + row.source()
                + " but did not say which of its rows is which; it must call identifyRows");
      }
    }
  }

  /**
   * Otherwise the rule has taken an edit's offset for its row, which is another object's by now.
   */
  private void checkLookedUpRows(Tag read) {
    Set<String> moved = site.working.identitiesAt(site.position, read).byLayout().keySet();
    if (moved.isEmpty() || identitiesRead.containsKey(read)) {
      return;
    }
    for (ObjectEdit edit : edits.values()) {
      if (edit.target().source().equals(read) && moved.contains(edit.target().layout())) {
        throw edit.refusal(
            "an earlier rule has moved the rows of "
                + read
                + ", and the "
                + site.rule
                + " did not look them up; it must call offsetOf or objectAt, or run before that rule");
      }
    }
  }

  private RowIdentities identitiesOf(Tag tag) {
    spoilPart();
    return identitiesRead
        .computeIfAbsent(tag, asked -> site.working.identitiesAt(site.position, asked))
        .then(identified.getOrDefault(tag, RowIdentities.NONE));
  }

  private void put(Entry entry, TagData data, Collection<ObjectEdit> why) {
    current.ownWrites.put(data.tag(), new OverlayCatalog.Item(entry, data));
    if (standing() == null) {
      causes.add(new RuleStep.Cause(data.tag(), why instanceof EditList ? why : List.copyOf(why)));
    }
  }
}
