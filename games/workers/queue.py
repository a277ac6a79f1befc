"""The state of the job queue, which django-tasks-db keeps in the database."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django_tasks import TaskResultStatus
from django_tasks_db.models import DBTaskResult

URGENT = 10  # The priority of a job that someone is waiting for.
SOON = 5  # The same, for a job so long that it would hold up the urgent ones.
COACH = "coach"  # The queue of jobs that a worker leaves until it has compiled the coach.
MOST_WAITING = 80  # One worker serves this many shortest searches before their askers give up.
MOST_TRIES = 3
LEASE = timedelta(seconds=5)  # A job takes this long only if its worker has died, or compiles.
_KEPT = timedelta(minutes=2)
_OVERDUE = timedelta(seconds=60)

Jobs = QuerySet["DBTaskResult[..., object]"]


def waiting() -> Jobs:
    return DBTaskResult.objects.filter(status=TaskResultStatus.READY)


def is_full() -> bool:
    return waiting().count() >= MOST_WAITING


def is_behind() -> bool:
    return waiting().filter(enqueued_at__lt=timezone.now() - _OVERDUE).exists()


def retry_and_prune() -> None:
    """The library neither retries a job nor deletes one. This writes only if it has to."""
    now = timezone.now()
    broken = (TaskResultStatus.RUNNING, TaskResultStatus.FAILED)
    for job in DBTaskResult.objects.filter(status__in=broken, started_at__lt=now - LEASE):
        same = DBTaskResult.objects.filter(pk=job.pk, status=job.status, started_at=job.started_at)
        if len(job.worker_ids) < MOST_TRIES:
            same.update(status=TaskResultStatus.READY)
        else:
            same.delete()
    old = DBTaskResult.objects.filter(
        status=TaskResultStatus.SUCCESSFUL, finished_at__lt=now - _KEPT
    )
    if old.exists():
        old.delete()
