package org.dawnsmith.doctor.internal;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.doctor.internal.Checkup.Finding;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.SubMonitor;

/** Collects the result of one check. Whatever fails is a finding, and the check goes on. */
final class Tally {
  private final Redactor redactor;
  private final IProgressMonitor monitor;
  private final Set<Finding> mismatches = new LinkedHashSet<>();
  private final Set<Finding> limits = new LinkedHashSet<>();
  private long checked;

  Tally(Redactor redactor, IProgressMonitor monitor) {
    this.redactor = redactor;
    this.monitor = monitor;
  }

  /** A monitor for one piece of long work, which only passes on a cancellation. */
  IProgressMonitor monitor() {
    return SubMonitor.convert(monitor).newChild(0, SubMonitor.SUPPRESS_ALL_LABELS);
  }

  /** Counts and checks each tag. */
  void each(Collection<Tag> tags, Consumer<Tag> check) {
    tags.forEach(tag -> one(tag, () -> check.accept(tag)));
  }

  /** Counts and checks one subject. */
  void one(Object subject, Runnable check) {
    checked++;
    attempt(subject, check);
  }

  /** Runs a step that is not counted by itself. */
  void attempt(Object subject, Runnable step) {
    Progress.checkCanceled(monitor);
    try {
      step.run();
    } catch (Refusal refusal) {
      mismatch(subject, refusal.problem().message());
    } catch (OperationCanceledException canceled) {
      throw canceled;
    } catch (RuntimeException bug) {
      // Its message could hold anything, and the place is what a developer needs.
      String place =
          Stream.of(bug.getStackTrace())
              .filter(frame -> frame.getClassName().startsWith("org.dawnsmith."))
              .findFirst()
              .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
              .orElse("");
      mismatch(subject, "Dawnsmith failed with " + bug.getClass().getSimpleName() + place);
    }
  }

  void mismatch(Object subject, String cause) {
    mismatches.add(finding(subject, cause));
  }

  void limit(Object subject, String cause) {
    limits.add(finding(subject, cause));
  }

  /**
   * Notes a mismatch unless the bytes are the same.
   *
   * @param offset of both in their tag
   */
  void compare(Object subject, int offset, byte[] original, byte[] written) {
    int at = Arrays.mismatch(original, written);
    if (at >= 0) {
      mismatch(subject, "it is written back differently at 0x" + Numbers.shortHex(offset + at));
    }
  }

  Checkup result(String name) {
    return new Checkup(name, checked, List.copyOf(mismatches), List.copyOf(limits));
  }

  private Finding finding(Object subject, String cause) {
    String prefix = subject + ": ";
    return new Finding(
        subject.toString(),
        redactor.clean(cause.startsWith(prefix) ? cause.substring(prefix.length()) : cause));
  }
}
