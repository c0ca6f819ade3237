package org.dawnsmith.team.internal.git;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.store.internal.git.Askpass;
import org.dawnsmith.store.internal.git.GitRunner;
import org.eclipse.core.runtime.OperationCanceledException;

/**
 * Exchanges the current branch's commits with other repositories. No file of the project changes.
 */
public record Remotes(GitProject project) {
  private static final String USUAL = "origin";
  private static final String LOCAL = "refs/heads/";
  private static final String REMOTE = "refs/remotes/";

  /**
   * How the current branch stood to its remote at the last fetch or push.
   *
   * @param address without secrets
   * @param incoming the branch that a pull merges, such as "origin/main"; empty if there is none
   * @param ahead how many commits a push would send
   * @param behind how many a pull would bring
   */
  public record Standing(
      String remote, String address, Optional<String> incoming, int ahead, int behind) {}

  /** How a push ended. */
  public enum Pushed {
    SENT,
    NOTHING_NEW,
    /** The remote has commits that must be pulled first. */
    REJECTED
  }

  /**
   * @param upstream the ref that follows the remote's branch; blank if none is configured
   */
  private record Link(String branch, String remote, String pushRemote, String upstream) {}

  /** Empty if there is no remote. */
  public Optional<Standing> standing() {
    return link().map(this::standing);
  }

  /** Changes the address of the branch's remote, or adds the first remote. */
  public void setAddress(RemoteAddress address) {
    Optional<String> remote = link().map(Link::remote);
    project
        .git()
        .run(
            "remote",
            remote.isPresent() ? "set-url" : "add",
            "--",
            remote.orElse(USUAL),
            address.text());
  }

  public Standing fetch() {
    Link link = requireLink();
    project.git().run("fetch", "--progress", "--", link.remote);
    return standing(requireLink()); // The user may have switched branches meanwhile.
  }

  /**
   * A fetch that nobody asked for. It asks nothing, and moves only the refs that follow the
   * remote's branches. A project that only happens to lie inside some repository is left alone.
   *
   * @throws OperationCanceledException if SSH wants to ask something
   */
  public void fetchUnattended() {
    if (!(link().orElse(null) instanceof Link link)
        || !project.isCommitted()
        || !fetchesOnlyIntoRemoteRefs(link.remote)) {
      return;
    }
    var command = new ArrayList<>(List.of("fetch", "--quiet", "--no-tags", "--no-prune"));
    // A pull in a terminal merges what FETCH_HEAD names.
    command.addAll(List.of("--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc"));
    command.addAll(List.of("--", link.remote));
    try (Askpass nobody = Askpass.unattended(project.git().monitor())) {
      new GitRunner(project.root(), nobody).run(command.toArray(String[]::new));
    }
  }

  private boolean fetchesOnlyIntoRemoteRefs(String remote) {
    return project
        .git()
        .ask("config", "--get-all", "remote." + remote + ".fetch")
        .text()
        .lines()
        .allMatch(rule -> !rule.contains(":") || rule.contains(":" + REMOTE));
  }

  /**
   * Sends the branch to the one of its own name, which it follows from then on unless it follows
   * another. It never forces.
   */
  public Pushed push() {
    Link link = requireLink();
    String ref = LOCAL + link.branch;
    if (project.find(ref).isEmpty()) {
      throw new Refusal(
          project.hasCommits()
              ? "Start a branch before pushing; this commit is on none"
              : "Make the first commit before pushing");
    }
    var command = new ArrayList<>(List.of("push", "--porcelain", "--progress"));
    if (link.upstream.isEmpty()) {
      command.add("--set-upstream");
    }
    command.addAll(List.of("--", link.pushRemote, ref + ":" + ref));
    GitRunner.Exit exit = project.git().attempt(command.toArray(String[]::new));
    // A flag, the refs and a summary, which Git does not translate.
    String[] result =
        exit.text()
            .lines()
            .map(line -> line.split("\t"))
            .filter(words -> words.length == 3 && words[1].startsWith(ref + ":"))
            .findFirst()
            .orElse(new String[] {"", "", ""});
    if (exit.isSuccess()) {
      return result[0].equals("=") ? Pushed.NOTHING_NEW : Pushed.SENT;
    } else if (result[2].startsWith("[rejected]")) {
      return Pushed.REJECTED;
    }
    throw new GitRunner.Exit(exit.code(), new byte[0], exit.errors() + result[2]).refusal();
  }

  private Standing standing(Link link) {
    Optional<String> incoming =
        Stream.of(link.upstream, REMOTE + link.remote + "/" + link.branch)
            .filter(ref -> !ref.isEmpty() && !project.ids(List.of(ref)).isEmpty())
            .findFirst();
    String pushed =
        project.ids(List.of(REMOTE + link.pushRemote + "/" + link.branch)).stream()
            .findFirst()
            .orElse("--remotes=" + link.pushRemote);
    boolean hasCommits = project.hasCommits();
    return new Standing(
        link.remote,
        GitRunner.withoutSecrets(
            project.git().ask("config", "--get", "remote." + link.remote + ".url").text()),
        incoming.map(this::nameOf),
        hasCommits ? count(GitProject.HEAD, pushed) : 0,
        hasCommits ? incoming.map(ref -> count(ref, GitProject.HEAD)).orElse(0) : 0);
  }

  /** The short name, unless it would be taken for a local branch. */
  private String nameOf(String remoteRef) {
    String name = remoteRef.substring(REMOTE.length());
    return project.ids(List.of(LOCAL + name)).isEmpty() ? name : remoteRef;
  }

  private int count(String from, String without) {
    return Integer.parseInt(
        project.git().run("rev-list", "--count", from, "--not", without, "--").text());
  }

  private Link requireLink() {
    return link().orElseThrow(() -> new Refusal("This repository has no remote; add one first"));
  }

  private Optional<Link> link() {
    List<String> remotes = project.git().run("remote").text().lines().toList();
    if (remotes.isEmpty()) {
      return Optional.empty();
    }
    String branch = new Branches(project).current();
    String format = "--format=%(upstream:remotename)%00%(push:remotename)%00%(upstream)";
    String[] set =
        (project.git().run("for-each-ref", format, LOCAL + branch).text() + "\0\0").split("\0", -1);
    boolean follows = remotes.contains(set[0]) && set[2].startsWith(REMOTE);
    String remote = follows ? set[0] : remotes.contains(USUAL) ? USUAL : remotes.getFirst();
    return Optional.of(
        new Link(
            branch, remote, remotes.contains(set[1]) ? set[1] : remote, follows ? set[2] : ""));
  }
}
