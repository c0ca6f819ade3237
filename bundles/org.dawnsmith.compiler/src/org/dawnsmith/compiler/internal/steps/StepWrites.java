package org.dawnsmith.compiler.internal.steps;

import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;

/**
 * What each step of a compile wrote to each tag.
 *
 * @param classes by class, at least the tags that are written
 */
public record StepWrites(
    TagSteps<OverlayCatalog.Item> steps, PersistentMap<Integer, PersistentMap<Tag, Tag>> classes) {
  public static final StepWrites NONE = new StepWrites(TagSteps.none(), PersistentMap.empty());

  public Set<Tag> tags() {
    return steps.byTag().keySet();
  }

  /** At least the written tags of a class. */
  public Set<Tag> tagsOf(int tagClass) {
    return classes.getOrDefault(tagClass, PersistentMap.empty()).keySet();
  }

  /** The tags that another compile wrote in any other way. */
  public Stream<Tag> differencesTo(StepWrites other) {
    return steps.byTag().differencesTo(other.steps.byTag()).stream().map(Difference::key);
  }

  public StepWrites with(StepPosition position, OverlayCatalog.Item item) {
    Tag tag = item.entry().tag();
    int tagClass = item.entry().reference();
    PersistentMap<Tag, Tag> ofClass = classes.getOrDefault(tagClass, PersistentMap.empty());
    return new StepWrites(
        steps.with(tag, position, item),
        ofClass.containsKey(tag) ? classes : classes.with(tagClass, ofClass.with(tag, tag)));
  }

  public StepWrites without(StepPosition position, Tag tag) {
    return new StepWrites(steps.without(tag, position), classes);
  }
}
