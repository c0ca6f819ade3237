package org.dawnsmith.ui.internal.build;

import java.util.function.BiFunction;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.mods.BuildOptions;
import org.dawnsmith.mods.Mods;
import org.eclipse.core.runtime.IProgressMonitor;

/** What can be done with a project's mod. */
enum BuildStep {
  BUILD(
      "Build",
      (state, monitor) -> Reports.built(Mods.LOCAL.build(state, BuildOptions.DEFAULT, monitor))),
  INSTALL(
      "Build and Install",
      (state, monitor) -> Reports.delivered("Installed", Mods.LOCAL.install(state, monitor))),
  PACKAGE(
      "Package",
      (state, monitor) -> Reports.delivered("Packed", Mods.LOCAL.pack(state, null, monitor))),
  UNINSTALL("Uninstall", (state, monitor) -> Reports.removed(Mods.LOCAL.uninstall(state)));

  final String label;
  final BiFunction<ProjectState, IProgressMonitor, BuildReport> task;

  BuildStep(String label, BiFunction<ProjectState, IProgressMonitor, BuildReport> task) {
    this.label = label;
    this.task = task;
  }
}
