package org.dawnsmith.ui.internal;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.ui.internal.files.ModFileSystem;
import org.eclipse.core.resources.ICommand;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IProjectNature;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Marks a workspace project as a Sunrise mod. */
@NonNullByDefault({})
public final class ModNature implements IProjectNature {
  private IProject project;

  public static boolean isOn(IProject project) {
    try {
      return project.isOpen() && project.hasNature(Ids.NATURE);
    } catch (CoreException closedMeanwhile) {
      return false;
    }
  }

  /** Adds the project in a folder to the workspace, where it is, unless it is there already. */
  public static IProject addToWorkspace(Path folder, IProgressMonitor monitor) {
    IWorkspace workspace = ResourcesPlugin.getWorkspace();
    var files = new ProjectFolder(folder, SafeFiles.LOCAL);
    IPath location = IPath.fromPath(files.root());
    try {
      IProject project =
          Stream.of(workspace.getRoot().getProjects())
              .filter(known -> location.equals(known.getLocation()))
              .findFirst()
              .orElse(null);
      if (project == null) {
        project = workspace.getRoot().getProject(freeName(workspace, nameOf(files)));
        IProjectDescription description = workspace.newProjectDescription(project.getName());
        description.setLocationURI(ModFileSystem.locationOf(files.root()));
        description.setNatureIds(new String[] {Ids.NATURE});
        ICommand builder = description.newCommand();
        builder.setBuilderName(Ids.BUILDER);
        description.setBuildSpec(new ICommand[] {builder});
        project.create(description, monitor);
      }
      project.open(monitor);
      project.setDefaultCharset(StandardCharsets.UTF_8.name(), monitor);
      workspace.save(false, monitor); // Or, after a crash, the project would come back closed.
      return project;
    } catch (CoreException e) {
      throw new Refusal(Problem.error(e.getStatus().getMessage()).in(folder, 0), e);
    }
  }

  /** Whether its name in the workspace is one that it would get from that name in its manifest. */
  static boolean isNamedAfter(IProject project, String name) {
    return project
        .getName()
        .matches(Pattern.quote(baseName(project.getWorkspace(), name)) + "( \\d+)?");
  }

  /** The name in the workspace that a name in its manifest gives it now. */
  static String nameFor(IProject project, String name) {
    return firstName(
        project.getWorkspace(), name, other -> other.equals(project) || !other.exists());
  }

  /** Names it after a name in its manifest. Its folder stays where it is. */
  static IProject rename(IProject project, String name, IProgressMonitor monitor) {
    IWorkspace workspace = project.getWorkspace();
    try {
      IProjectDescription description = project.getDescription();
      description.setName(nameFor(project, name));
      project.move(description, IResource.FORCE | IResource.SHALLOW, monitor);
      workspace.save(false, monitor);
      return workspace.getRoot().getProject(description.getName());
    } catch (CoreException e) {
      throw new Refusal(Problem.error(e.getStatus().getMessage()), e);
    }
  }

  @Override
  public void configure() {}

  @Override
  public void deconfigure() {}

  @Override
  public IProject getProject() {
    return project;
  }

  @Override
  public void setProject(IProject project) {
    this.project = project;
  }

  /** A manifest that does not open is let in, so that it can be mended from the Problems view. */
  private static String nameOf(ProjectFolder files) {
    try {
      return files.read(null).manifest().name();
    } catch (Refusal e) {
      if (!ProjectFolder.isProject(files.root())) {
        throw e;
      }
      return String.valueOf(files.root().getFileName());
    }
  }

  private static String baseName(IWorkspace workspace, String wanted) {
    String plain = wanted.replaceAll("[\\\\/:*?\"<>|]", "_");
    return workspace.validateName(plain, IResource.PROJECT).isOK() ? plain : "Mod";
  }

  private static String freeName(IWorkspace workspace, String wanted) {
    return firstName(workspace, wanted, other -> !other.exists());
  }

  private static String firstName(IWorkspace workspace, String wanted, Predicate<IProject> isFree) {
    String base = baseName(workspace, wanted);
    return Stream.concat(
            Stream.of(base), IntStream.iterate(2, n -> n + 1).mapToObj(n -> base + " " + n))
        .filter(name -> isFree.test(workspace.getRoot().getProject(name)))
        .findFirst()
        .orElseThrow();
  }
}
