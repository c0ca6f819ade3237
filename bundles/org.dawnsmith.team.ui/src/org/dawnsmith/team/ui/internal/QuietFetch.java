package org.dawnsmith.team.ui.internal;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.WeakHashMap;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.Remotes;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.OneAtATime;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.eclipse.core.runtime.jobs.ISchedulingRule;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.swt.widgets.Widget;

/**
 * Fetches now and then, with no questions and no errors. {@link RepoEvents} notices what arrives.
 * For the UI thread.
 */
final class QuietFetch {
  private static final String SETTING = "team.fetchAutomatically";
  private static final Duration INTERVAL = Duration.ofMinutes(5);

  /** Two commands that move the same refs would fail on each other's locks. */
  private final ISchedulingRule turn = new OneAtATime();

  private final Map<ProjectSession, Instant> lastContact = new WeakHashMap<>();

  /** So a fetch that hangs is ended by the next. */
  private final LatestRequest fetching;

  QuietFetch(Widget owner) {
    fetching = new LatestRequest(owner);
  }

  static boolean isOn() {
    return InstanceScope.INSTANCE.getNode(Ids.BUNDLE).getBoolean(SETTING, true);
  }

  void turn(boolean isOn) {
    InstanceScope.INSTANCE.getNode(Ids.BUNDLE).putBoolean(SETTING, isOn);
    fetching.abandon();
    lastContact.clear();
  }

  void startIfDue(ProjectSession session) {
    Instant now = Instant.now();
    if (!isOn() || lastContact.getOrDefault(session, Instant.EPOCH).plus(INTERVAL).isAfter(now)) {
      return;
    }
    lastContact.put(session, now);
    var work =
        new BackgroundTask<>(
            "Fetch",
            monitor -> {
              try (GitProject git = GitProject.open(session.folder(), monitor)) {
                new Remotes(git).fetchUnattended();
                return session;
              }
            });
    work.job().setRule(turn);
    fetching.start(work.onRefused(refusal -> {}));
  }

  /** Makes way for a command of the user's on the remote, which is about to start. */
  void yieldTo(ProjectSession session, Job command) {
    fetching.abandon();
    lastContact.put(session, Instant.now());
    command.setRule(turn);
  }
}
