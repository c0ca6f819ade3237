package org.dawnsmith.mods.internal;

import java.util.List;
import org.dawnsmith.core.Problem;
import org.dawnsmith.editing.ProjectState;
import org.eclipse.core.runtime.IProgressMonitor;

/** Finds faults that only a project's past shows. It is too slow to follow every edit. */
public interface HistoryCheck {
  String POINT = "org.dawnsmith.mods.historyChecks";

  /** An error stops every build, install and package. */
  List<Problem> problems(ProjectState project, IProgressMonitor monitor);
}
