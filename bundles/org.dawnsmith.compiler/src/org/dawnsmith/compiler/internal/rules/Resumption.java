package org.dawnsmith.compiler.internal.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.dawnsmith.compiler.EarlierCall;
import org.dawnsmith.compiler.internal.steps.RuleCatalog;
import org.dawnsmith.compiler.internal.steps.RuleStep;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * An earlier step as the call that resumes it sees it, with those of its writes that still stand.
 */
final class Resumption<T> implements EarlierCall<T> {
  private final T state;
  private final RuleStep earlier;
  private final RuleCatalog current;
  private final RuleCall call;
  private boolean keepsGenerated;
  private final List<ObjectEdit> removed = new ArrayList<>();
  private final List<ObjectEdit> added = new ArrayList<>();
  private final Set<Tag> changedInputs = new TreeSet<>();
  private PersistentMap<Tag, OverlayCatalog.Item> standing;
  private boolean isAbandoned;

  /**
   * @param changed at least the tags that the earlier step read and that differ now
   */
  Resumption(
      T state,
      RuleStep earlier,
      PersistentMap<String, ObjectEdit> edits,
      Set<Tag> changed,
      RuleCatalog current,
      RuleCall call) {
    this.state = state;
    this.earlier = earlier;
    this.current = current;
    this.call = call;
    for (Difference<String, ObjectEdit> edit : earlier.edits().differencesTo(edits)) {
      if (edit.before() instanceof ObjectEdit before) {
        removed.add(before);
      }
      if (edit.after() instanceof ObjectEdit after) {
        added.add(after);
      }
    }
    for (Tag tag : changed) {
      if (earlier.reads().tags().containsKey(tag)) {
        changedInputs.add(tag);
        current.input(tag);
      }
    }
    standing = earlier.writes();
  }

  boolean keepsGenerated() {
    return keepsGenerated;
  }

  /** The entry of a tag that the earlier step generated, if that is kept. */
  Optional<Entry> keptEntry(Tag tag) {
    return keepsGenerated
            && standing.get(tag) instanceof OverlayCatalog.Item item
            && item.entry().origin() == Entry.Origin.GENERATED
        ? Optional.of(item.entry())
        : Optional.empty();
  }

  boolean isAbandoned() {
    return isAbandoned;
  }

  /**
   * The standing writes with the new call's over them.
   *
   * @throws Refusal if one stands that was made from other bytes than the tag has now
   */
  PersistentMap<Tag, OverlayCatalog.Item> writes() {
    if (!keepsGenerated) {
      earlier.generated().forEach(entry -> withdraw(entry.tag()));
    }
    for (Tag tag : changedInputs) {
      if (standing.containsKey(tag) && !current.ownWrites.containsKey(tag)) {
        throw Refusal.about(tag, "a resumed rule left its outdated write standing");
      }
    }
    return standing.withAll(current.ownWrites.values(), item -> item.entry().tag());
  }

  @Override
  public T state() {
    return state;
  }

  @Override
  public List<ObjectEdit> removed() {
    return Collections.unmodifiableList(removed);
  }

  @Override
  public List<ObjectEdit> added() {
    return Collections.unmodifiableList(added);
  }

  @Override
  public Set<Tag> changedInputs() {
    return Collections.unmodifiableSet(changedInputs);
  }

  @Override
  public TagData input(Tag tag) {
    Optional<OverlayCatalog.Item> then = earlier.reads().tags().get(tag);
    return then != null ? current.bytesOf(tag, then) : inputNow(tag);
  }

  @Override
  public TagData output(Tag tag) {
    return earlier.writes().get(tag) instanceof OverlayCatalog.Item item ? item.data() : input(tag);
  }

  @Override
  public TagEditor carried(Tag tag) {
    TagData output = output(tag);
    if (!changedInputs.contains(tag)) {
      return output.edit();
    }
    TagData then = input(tag);
    TagData now = inputNow(tag);
    if (then.length() != now.length() || then.length() != output.length()) {
      throw Refusal.about(tag, "its length has changed, so earlier writes cannot be carried over");
    }
    return output.edit().copy(now, then.differences(now));
  }

  @Override
  public boolean keepGenerated() {
    keepsGenerated = call.mayKeepGenerated();
    return keepsGenerated;
  }

  @Override
  public void withdraw(Tag tag) {
    standing = standing.without(tag);
  }

  @Override
  public void abandon() {
    isAbandoned = true;
    call.startAgain();
  }

  private TagData inputNow(Tag tag) {
    return current.bytesOf(tag, current.input(tag));
  }
}
