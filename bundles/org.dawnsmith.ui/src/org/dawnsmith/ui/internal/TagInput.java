package org.dawnsmith.ui.internal;

import java.util.Objects;
import java.util.Optional;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IElementFactory;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableElement;
import org.eclipse.ui.PartInitException;

/** A tag of a project's game, as the input of the map editor or the asset editor. */
@NonNullByDefault({})
public record TagInput(IProject project, Tag tag, String label)
    implements IEditorInput, IPersistableElement {

  /** Restores the editors that were open when the IDE closed. */
  public static final class Factory implements IElementFactory {
    @Override
    public IAdaptable createElement(IMemento memento) {
      IProject project =
          ResourcesPlugin.getWorkspace().getRoot().getProject(memento.getString("project"));
      Optional<Tag> tag = Tag.parse(memento.getString("tag"));
      return tag.isPresent() && ModNature.isOn(project)
          ? new TagInput(project, tag.get(), memento.getString("label"))
          : null;
    }
  }

  /** The input of an editor's tab, if that is a tag whose project is still there. */
  static Optional<TagInput> of(IEditorReference tab) {
    try {
      return tab.getEditorInput() instanceof TagInput input ? Optional.of(input) : Optional.empty();
    } catch (PartInitException gone) {
      return Optional.empty();
    }
  }

  @Override
  public boolean exists() {
    return project.isOpen();
  }

  @Override
  public ImageDescriptor getImageDescriptor() {
    return null;
  }

  @Override
  public String getName() {
    return label;
  }

  @Override
  public String getToolTipText() {
    return project.getName() + ": " + tag;
  }

  @Override
  public IPersistableElement getPersistable() {
    return this;
  }

  @Override
  public String getFactoryId() {
    return Ids.BUNDLE + ".tagInputs";
  }

  @Override
  public void saveState(IMemento memento) {
    memento.putString("project", project.getName());
    memento.putString("tag", tag.toString());
    memento.putString("label", label);
  }

  @Override
  public <T> T getAdapter(Class<T> type) {
    return type == IProject.class || type == IResource.class ? type.cast(project) : null;
  }

  /** The label is left out, so that one tag has one editor. */
  @Override
  public boolean equals(Object other) {
    return other instanceof TagInput that && project.equals(that.project) && tag.equals(that.tag);
  }

  @Override
  public int hashCode() {
    return Objects.hash(project, tag);
  }
}
