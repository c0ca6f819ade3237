package org.dawnsmith.editing.internal.plugins;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.GameValidator;
import org.dawnsmith.model.Validator;
import org.dawnsmith.model.internal.Validators;
import org.dawnsmith.packages.Catalog;
import org.eclipse.core.runtime.NullProgressMonitor;

/** A plugin's validator. All that it reports names it. */
public record PluginValidator(Contribution contribution) {
  private record GameTags(ProjectState project) implements GameValidator.Tags {
    @Override
    public Catalog installed() {
      return project.game();
    }

    @Override
    public Catalog edited() {
      return project.editorResult(new NullProgressMonitor()).catalog();
    }
  }

  public static List<PluginValidator> installed() {
    return Extensions.of(Validators.POINT).stream()
        .filter(contribution -> !contribution.isBuiltIn())
        .map(PluginValidator::new)
        .toList();
  }

  /** A validator that fails is itself an error, since what it would have found is not known. */
  public List<Problem> problems(ProjectState project) {
    var problems = new ArrayList<Problem>();
    run(project, problems).ifPresent(problems::add);
    return problems;
  }

  /** Adds what it reports, and answers its failure. */
  private Optional<Problem> run(ProjectState project, List<Problem> problems) {
    Consumer<Problem> report = problem -> problems.add(contribution.sign(problem));
    try {
      contribution.run(
          () -> {
            Validator validator = contribution.create(Validator.class);
            validator.validate(project.manifest(), report);
            if (validator instanceof GameValidator withGame && project.hasGame()) {
              withGame.validate(project.manifest(), new GameTags(project), report);
            }
          });
      return Optional.empty();
    } catch (Refusal e) {
      return Optional.of(e.problem());
    }
  }

  public boolean readsGame() {
    try {
      return contribution.call(() -> contribution.create(Validator.class)) instanceof GameValidator;
    } catch (Refusal reportedAsItsProblem) {
      return false;
    }
  }

  /**
   * The first error that a change brings. A validator may report only some of its errors at a time,
   * so a change that mends one answers only for what it touches.
   *
   * @param touched the KEY or TAG of all that is new or different
   */
  public Optional<Problem> newError(ProjectState before, ProjectState after, Set<String> touched) {
    List<Problem> errors = errors(after);
    if (errors.isEmpty()) {
      return Optional.empty();
    }
    Set<String> old = subjects(errors(before));
    boolean mendsOne = !subjects(errors).containsAll(old);
    return errors.stream()
        .filter(error -> !old.contains(subject(error)))
        .filter(error -> !mendsOne || touched.contains(subject(error)))
        .findFirst();
  }

  /** Without its own failure: a broken plugin must not keep a project from being edited. */
  private List<Problem> errors(ProjectState project) {
    var reported = new ArrayList<Problem>();
    run(project, reported);
    return reported.stream().filter(Problem::isError).toList();
  }

  private static Set<String> subjects(List<Problem> errors) {
    var subjects = new HashSet<String>();
    errors.forEach(error -> subjects.add(subject(error)));
    return subjects;
  }

  /** The words of an error may change on the way to its repair, but its KEY stays. */
  private static String subject(Problem error) {
    return error.key() instanceof String key ? key : error.message();
  }
}
