"""The state of the job queue, which django-tasks-db keeps in the database."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django_tasks import TaskResultStatus
from django_tasks_db.models import DBTaskResult

from games.engine.variants import Variant
from games.services.solving import jobs

MOST_WAITING = 200
MOST_TRIES = 3
LEASE = timedelta(seconds=5)  # No job takes this long, unless its worker has died.
_KEPT = timedelta(minutes=2)
_OVERDUE = timedelta(seconds=60)

Jobs = QuerySet["DBTaskResult[..., object]"]


def waiting() -> Jobs:
    return DBTaskResult.objects.filter(status=TaskResultStatus.READY)


def is_full() -> bool:
    return waiting().count() >= MOST_WAITING


def is_behind() -> bool:
    return waiting().filter(enqueued_at__lt=timezone.now() - _OVERDUE).exists()


def is_trying_a_deal(variant: Variant) -> bool:
    is_open = (TaskResultStatus.READY, TaskResultStatus.RUNNING)
    return _deal_jobs(variant).filter(status__in=is_open).exists()


def deals_tried(variant: Variant) -> int:
    """Since the last one that could be won."""
    done = _deal_jobs(variant).filter(status=TaskResultStatus.SUCCESSFUL).order_by("-finished_at")
    return [*done.values_list("return_value", flat=True), True].index(True)


def tidy() -> None:
    """The library neither retries a job nor forgets one. Writes only if there is cause."""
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


def _deal_jobs(variant: Variant) -> Jobs:
    return DBTaskResult.objects.filter(
        task_path=jobs.try_deal.module_path, args_kwargs__args__0=variant.id
    )
