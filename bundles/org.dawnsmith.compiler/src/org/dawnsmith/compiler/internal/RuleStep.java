package org.dawnsmith.compiler.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * One call of a rule, as its context: it holds the writes back until the call has succeeded, and
 * records what was read. While those reads give the same answers, a later compile applies the same
 * writes without calling the rule, so its result equals a full compile's.
 */
final class RuleStep implements RuleContext {
  private final InstalledRule rule;
  private final Baseline baseline;
  private final PackageIds numbering;
  private final int generatedBefore;
  private final RecordingCatalog current;
  private final IProgressMonitor monitor;
  private final Map<Tag, OverlayCatalog.Item> writes = new HashMap<>();
  private final Map<String, GeneratedEntry> generated = new LinkedHashMap<>();
  private final Map<String, Set<Tag>> tagsByEdit = new HashMap<>();
  private final List<String> notes = new ArrayList<>();

  private RuleStep(InstalledRule rule, Working working, IProgressMonitor monitor) {
    this.rule = rule;
    this.monitor = monitor;
    baseline = working.baseline;
    numbering = working.numbering;
    generatedBefore = working.generated.size();
    current = new RecordingCatalog(working, writes);
  }

  static RuleStep run(
      InstalledRule rule, List<ObjectEdit> edits, Working working, IProgressMonitor monitor) {
    var step = new RuleStep(rule, working, monitor);
    rule.apply(edits, step);
    step.current.close();
    if (!Collections.disjoint(step.generated.keySet(), working.generated.keySet())) {
      throw new Refusal("The " + rule + " generated an entry with an id that is already in use");
    }
    return step;
  }

  /** Whether running the rule on the same edits now would do the same again. */
  boolean stillHolds(Working working) {
    return current.sameAnswersIn(working)
        && (generated.isEmpty()
            || generatedBefore == working.generated.size()
                && numbering.equals(working.numbering)
                && Collections.disjoint(generated.keySet(), working.generated.keySet()));
  }

  void applyTo(Working working) {
    working.written.putAll(writes);
    working.generated.putAll(generated);
  }

  Map<String, Set<Tag>> tagsByEdit() {
    return tagsByEdit;
  }

  List<String> notes() {
    return notes;
  }

  @Override
  public Catalog installed() {
    return baseline.installed();
  }

  @Override
  public Catalog baseline() {
    return baseline.catalog();
  }

  @Override
  public Catalog current() {
    return current;
  }

  @Override
  public void write(TagData data, Collection<ObjectEdit> causes) {
    Entry entry = current.entry(data.tag());
    rule.checkMayWrite(entry);
    put(entry, data, causes);
  }

  @Override
  public Tag generate(
      String id, String name, Tag source, byte[] bytes, Collection<ObjectEdit> causes) {
    Entry like = installed().entry(source);
    rule.checkMayWrite(like);
    Tag tag = numbering.tag(generatedBefore + generated.size());
    if (generated.put(id, new GeneratedEntry(tag, id, name, source)) != null) {
      throw new IllegalArgumentException("the id " + id + " is generated twice");
    }
    put(
        new Entry(tag, like.reference(), like.typeInfo(), bytes.length, Entry.Origin.GENERATED),
        TagData.wrap(tag, bytes.clone()),
        causes);
    return tag;
  }

  @Override
  public void note(String text) {
    notes.add(text);
  }

  @Override
  public void checkCanceled() {
    Progress.checkCanceled(monitor);
  }

  private void put(Entry entry, TagData data, Collection<ObjectEdit> causes) {
    writes.put(data.tag(), new OverlayCatalog.Item(entry, data));
    causes.forEach(
        edit -> tagsByEdit.computeIfAbsent(edit.key(), key -> new HashSet<>()).add(data.tag()));
  }
}
