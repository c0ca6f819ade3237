package org.dawnsmith.ui.assets.internal.editor;

import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.fields.internal.TagFields;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.classes.KnownClasses;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.tags.internal.ProjectTags;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * The fields of a tag as the project leaves it, and of what it is compared with.
 *
 * @param trouble why the user's registry is not used, if it cannot be
 */
record LoadedFields(
    ProjectTags tags, TagFields current, TagFields original, Optional<String> trouble) {

  static LoadedFields read(
      ProjectState state, Tag tag, TagData original, IProgressMonitor monitor) {
    ClassSet classes = KnownClasses.installed().declared();
    Optional<String> trouble = Optional.empty();
    try {
      classes = KnownClasses.ofUser();
    } catch (Refusal damaged) {
      trouble =
          Optional.of(
              damaged.getMessage() + ". Choose another in Preferences, under Tag Registry.");
    }
    ProjectTags tags = ProjectTags.of(state, classes, monitor);
    TagFields current = tags.fields(tag);
    return new LoadedFields(
        tags, current, new TagFields(current.classes(), current.entry(), original), trouble);
  }

  /** Whether the page of fields has anything to say. */
  boolean isWorthAPage() {
    return trouble.isPresent() || !current.members(current.root()).isEmpty();
  }
}
